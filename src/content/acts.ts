import type { ActDefinition } from '../engine'

export const ACTS: readonly ActDefinition[] = [
  {
    id: 'fallen-nave',
    name: 'The Fallen Nave',
    opening: [
      'The great halo broke at dusk, and it has been dusk ever since.',
      'The high angels fell with it. The gods stayed in their temples, and went wrong there.',
      'You kept a side door. You were too small to be noticed, and you are all that is left. Climb.',
    ],
    closing: [
      'The last chain parts. What hung in it was never the dark: only something very tired, that had forgotten it could stop.',
      'The god of mornings looks at you, and at the crack in your halo, and breathes out.',
      'Far below, for the first time in an age, the light moves on the floor of the nave.',
    ],
    encounters: {
      early: [['lesser-shade'], ['bone-crawler'], ['dark-acolyte']],
      normal: [
        ['lesser-shade', 'lesser-shade'],
        ['bone-crawler', 'lesser-shade'],
        ['lesser-shade', 'dark-acolyte'],
        ['bone-crawler', 'bone-crawler'],
        ['bone-crawler', 'dark-acolyte'],
      ],
      elite: [['tomb-guardian'], ['lesser-shade', 'void-knight']],
      temple: [['void-knight', 'tomb-guardian']],
      boss: [['hollow-sun']],
    },
    gold: { normal: [34, 46], elite: [70, 90], temple: [140, 160], boss: [110, 130] },
    events: [
      'weeping-statue',
      'broken-font',
      'bone-pedlar',
      'fallen-choir',
      'sealed-reliquary',
      'ashen-scriptorium',
      'mirror-pool',
    ],
  },
]
