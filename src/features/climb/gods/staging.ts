import type { GodId } from '../context/great-moves'

export type { GodId }

/** Where a god stands in its arena, across a picture 1920 wide. A phone shows the part around it. */
export const ARENA_FOCUS = 1380

export const SPRITE_IDS = [
  'apple',
  'bell',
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
  'key',
  'pane',
  'ray',
  'scythe',
  'seal',
  'serpent',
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
}

export const STAGING: Readonly<Record<GodId, Staging>> = {
  'hollow-sun': { fleck: 'ember', entry: 'rises' },
  'harvest-widow': { fleck: 'wheat', entry: 'looms' },
  'old-serpent': { fleck: 'apple', entry: 'rises' },
  unrelieved: { fleck: 'key', entry: 'looms' },
  'tide-mother': { fleck: 'drop', entry: 'rises' },
  'silent-bell': { fleck: 'bell', entry: 'descends' },
  unblinking: { fleck: 'feather', entry: 'looms' },
  'empty-throne': { fleck: 'crown', entry: 'descends' },
  'borrowed-moon': { fleck: 'coin', entry: 'descends' },
  'the-bearer': { fleck: 'star', entry: 'rises' },
}

/** The id of an arena's picture. Phases count from 0. */
export const arenaOf = (god: string, phase: number | 'freed'): string =>
  `${god}-${phase === 'freed' ? phase : phase + 1}`
