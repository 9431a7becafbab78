import type { GodId } from '../context/great-moves'

export type { GodId }

/** Where a god stands in its arena, across a picture 1920 wide. A phone shows the part around it. */
export const ARENA_FOCUS = 1380

export const SPRITE_IDS = [
  'apple',
  'bell',
  'blighted-scythe',
  'blue-pane',
  'coin',
  'crescent',
  'crown',
  'decree',
  'dial',
  'drop',
  'eclipse',
  'ember',
  'eye',
  'feather',
  'glory',
  'halo',
  'jaw',
  'key',
  'pane',
  'peal',
  'ray',
  'red-pane',
  'scythe',
  'seal',
  'star',
  'sword',
  'wave',
  'wheat',
] as const

export type SpriteId = (typeof SPRITE_IDS)[number]

interface Staging {
  /** The small thing that fills the air around it. */
  readonly fleck: SpriteId
  readonly entry: 'rises' | 'descends' | 'looms'
  /** The joint that leaves its hands in its signature attack. */
  readonly throws?: string
}

export const STAGING: Readonly<Record<GodId, Staging>> = {
  'hollow-sun': { fleck: 'ember', entry: 'rises' },
  'harvest-widow': { fleck: 'wheat', entry: 'looms', throws: 'scythe' },
  'old-serpent': { fleck: 'apple', entry: 'rises' },
  unrelieved: { fleck: 'key', entry: 'looms' },
  'tide-mother': { fleck: 'drop', entry: 'rises' },
  'silent-bell': { fleck: 'bell', entry: 'descends' },
  unblinking: { fleck: 'feather', entry: 'looms' },
  'empty-throne': { fleck: 'crown', entry: 'descends' },
  'borrowed-moon': { fleck: 'coin', entry: 'descends' },
  'the-bearer': { fleck: 'star', entry: 'rises', throws: 'burden' },
}

/** A phase, from 0, or the morning after. */
export type Mood = number | 'freed'

export const moodsOf = ({ phases = [] }: { readonly phases?: readonly unknown[] }): Mood[] => [
  0,
  ...phases.map((_, later) => later + 1),
  'freed',
]

/** The id of an arena's picture. */
export const arenaOf = (god: string, phase: Mood): string => `${god}-${phase === 'freed' ? phase : phase + 1}`
