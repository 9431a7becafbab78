import type { DeathName } from './deaths'
import { GOD_RIGS } from './gods'
import { HERO_RIGS } from './heroes'
import { type MannerName, MANNERS } from './manners'
import type { Rig } from './moves'

type Casting = readonly [manner: MannerName, death: DeathName]

/** Every enemy that is no god. */
export const CAST: Readonly<Partial<Record<string, Casting>>> = {
  'lesser-shade': ['drift', 'disperse'],
  'bone-crawler': ['skitter', 'crumble'],
  'dark-acolyte': ['bow', 'crumple'],
  'candle-mite': ['skitter', 'melt'],
  'tallow-hulk': ['ooze', 'melt'],
  'briar-penitent': ['writhe', 'wilt'],
  'stone-usher': ['clank', 'crumble'],
  'rafter-harpy': ['flutter', 'plummet'],
  'dust-verger': ['shuffle', 'disperse'],
  'window-saint': ['tick', 'shatter'],
  'tomb-guardian': ['clank', 'crumble'],
  'void-knight': ['clank', 'implode'],
  'wax-abbess': ['flicker', 'melt'],
  'headless-bishop': ['shuffle', 'crumple'],
  'drowned-monk': ['drift', 'melt'],
  'lamprey-cherub': ['flutter', 'plummet'],
  'reef-sentinel': ['clank', 'topple'],
  'brine-jelly': ['pulse', 'burst'],
  'jelly-spawn': ['pulse', 'melt'],
  'eel-abbot': ['writhe', 'crumple'],
  'urchin-anchorite': ['puff', 'shatter'],
  'weeping-siren': ['sway', 'disperse'],
  'hermit-crab': ['skitter', 'keel'],
  'lamp-angler': ['swim', 'belly-up'],
  'cuttle-scribe': ['writhe', 'melt'],
  'anchor-bearer': ['clank', 'topple'],
  'pearl-inquisitor': ['bow', 'crumple'],
  'many-mouthed-font': ['writhe', 'crumble'],
  'puffer-cardinal': ['puff', 'burst'],
  'star-moth': ['flutter', 'disperse'],
  'brass-armillary': ['tick', 'unspring'],
  'meteor-ram': ['prowl', 'crumble'],
  'mirror-seraph': ['hover', 'shatter'],
  'gear-cherub': ['buzz', 'unspring'],
  'null-priest': ['drift', 'implode'],
  'dying-star': ['hover', 'burst'],
  'eclipse-twin': ['dance', 'cleave'],
  'pendulum-friar': ['toll', 'unspring'],
  'dog-star': ['prowl', 'disperse'],
  'retrograde-planet': ['tick', 'implode'],
  'gilt-courtier': ['dance', 'topple'],
  'clockwork-dominion': ['tick', 'unspring'],
  'sword-constellation': ['hover', 'shatter'],
  'leaden-virtue': ['clank', 'topple'],
  'hourglass-archon': ['tick', 'shatter'],
  'cider-wasp': ['buzz', 'plummet'],
  'swollen-windfall': ['puff', 'burst'],
  'straw-seraph': ['sway', 'topple'],
  'bad-graft': ['sway', 'cleave'],
  'cloche-snail': ['ooze', 'shatter'],
  'hardy-perennial': ['sway', 'wilt'],
  'unnamed-beast': ['prowl', 'keel'],
  'fig-leaf-prude': ['shuffle', 'wilt'],
  'scrumping-cherub': ['flutter', 'plummet'],
  'under-gardener': ['shuffle', 'crumple'],
  'paper-queen': ['puff', 'crumple'],
  'cider-press': ['clank', 'crumble'],
  'the-hush': ['drift', 'disperse'],
}

/** For an enemy of some other catalogue. */
const UNDERSTUDY: Casting = ['bow', 'crumple']

export const rigOf = (id: string): Rig =>
  HERO_RIGS[id] ?? GOD_RIGS[id] ?? MANNERS[(CAST[id] ?? UNDERSTUDY)[0]]

/** Null for a hero or a god, which falls joint by joint. */
export const deathOf = (id: string): DeathName | null =>
  id in HERO_RIGS || id in GOD_RIGS ? null : (CAST[id] ?? UNDERSTUDY)[1]
