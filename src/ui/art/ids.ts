// The ids of the pictures that content does not name. The build holds these, and content's, to the baked files.

export const INTENT_ICONS = [
  'intent-attack',
  'intent-buff',
  'intent-clog',
  'intent-debuff',
  'intent-defend',
  'intent-heal',
  'intent-summon',
] as const

/** What a unit can carry beside the engine's statuses. */
export const MARK_ICONS = [
  'armour',
  'block',
  'delayed',
  'poison',
  'power',
  'regrowth',
  'sleep',
  'trait',
  'trial',
] as const

/** The sign of each kind of trait that an enemy can have. */
export const TRAIT_ICONS = [
  'trait-barb',
  'trait-brood',
  'trait-burst',
  'trait-clock',
  'trait-edict',
  'trait-envy',
  'trait-flaw',
  'trait-gift',
  'trait-hide',
  'trait-keystone',
  'trait-limit',
  'trait-mild',
  'trait-shroud',
  'trait-temper',
  'trait-vengeance',
  'trait-wary',
  'trait-waxing',
] as const

export const PLAIN_ICONS = [
  'antiphon',
  'attack',
  'challenge',
  'collapse',
  'daily',
  'deck',
  'discard',
  'draw',
  'energy',
  'exhaust',
  'feat',
  'gold',
  'health',
  'height',
  'items',
  'level',
  'lock',
  'log',
  'mana',
  'map',
  'menu',
  'modifier',
  'mute',
  'offer-card',
  'offer-gold',
  'offering',
  'remove',
  'rest',
  'score',
  'search',
  'skull',
  'sound',
  'streak',
  'sweep',
  'undo',
  'upgrade',
  'vigil',
  'warning',
  'wheel',
] as const

/** The Duel's icons, beside those of its glossary's terms. */
export const DUEL_SIGNS = [
  'duel-boon',
  'duel-candle',
  'duel-gauntlet',
  'duel-puzzle',
  'duel-spare',
  'duel-two-players',
  'duel-vow',
] as const

export const FRAMES = ['common', 'uncommon', 'rare', 'back'] as const
export const ORNAMENTS = ['app-icon', 'halo', 'sun', 'victory-panel', 'wing'] as const

/** Figures that are neither heroes nor enemies. */
export const EXTRAS = [
  'campfire',
  'chest',
  'merchant',
  'portal',
  'rival-expert',
  'rival-greedy',
  'rival-random',
  'rival-search',
] as const

export type IconId =
  | (
      typeof INTENT_ICONS | typeof MARK_ICONS | typeof TRAIT_ICONS | typeof PLAIN_ICONS | typeof DUEL_SIGNS
    )[number]
  // Those that the rules or the content name: a status, a resource, a kind of node, a keyword of the Duel.
  | (string & {})

/** The ids of each kind of picture. Content's own are strings, as they are in the engine. */
export interface ArtIds {
  readonly cards: string
  readonly events: string
  readonly figures: string
  readonly items: string
  readonly portraits: string
  readonly frames: (typeof FRAMES)[number]
  readonly icons: IconId
  readonly ornaments: (typeof ORNAMENTS)[number]
}
