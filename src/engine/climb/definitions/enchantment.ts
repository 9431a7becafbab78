import { remember } from '../../shared/remember'
import {
  CARD_ASIDES,
  CARD_KEYWORDS,
  heals,
  versionOf,
  type CardAsides,
  type CardDefinition,
  type CardKeywords,
  type CardType,
} from './card'
import { allEffectsIn, type Effect, type Selector } from './vocabulary'

export const REWRITES = ['sweep', 'pierce', 'armour', 'as-vigil', 'as-lament'] as const
export type Rewrite = (typeof REWRITES)[number]

/** A lasting mark on one copy of a card. Its `effects` and asides come after the card's own. */
export interface Enchantment extends CardKeywords, CardAsides {
  readonly id: string
  readonly name: string
  /** The cards that can take it. */
  readonly types: readonly CardType[]
  /** Added to the card's cost. */
  readonly cost?: number
  readonly effects?: readonly Effect[]
  readonly rewrite?: Rewrite
  readonly lore: string
}

function readsTarget(effect: Effect): boolean {
  if (effect.kind === 'when') return effect.condition.startsWith('target')
  return 'amount' in effect && typeof effect.amount === 'object' && effect.amount.per.startsWith('target')
}

const aims = (effect: Effect): boolean => 'to' in effect && effect.to === 'target'

/** Changes each effect that the play itself sets going. A Power's trigger is left as it is. */
function mapEffects(effects: readonly Effect[], change: (effect: Effect) => Effect): Effect[] {
  return effects.map((effect) =>
    'effects' in effect ? { ...effect, effects: mapEffects(effect.effects, change) } : change(effect),
  )
}

function aimedAt(to: Selector, effects: readonly Effect[]): Effect[] {
  return mapEffects(effects, (effect) => ('to' in effect && aims(effect) ? { ...effect, to } : { ...effect }))
}

/** What makes sense of a card that nobody has aimed or paid for. */
const UNPLAYED: ReadonlySet<Effect['kind']> = new Set([
  'damage',
  'block',
  'armour',
  'poison',
  'status',
  'engrave',
])

function unplayed({ effects, spendsAll }: CardDefinition): Effect[] | null {
  const fits = !spendsAll && effects.every((effect) => UNPLAYED.has(effect.kind) && !readsTarget(effect))
  return fits && effects.length > 0 ? aimedAt('weakest-foe', effects) : null
}

function changing(card: CardDefinition, change: (effect: Effect) => Effect): Partial<CardDefinition> | null {
  const changes = allEffectsIn(card.effects.filter(({ kind }) => kind !== 'power')).some(
    (effect) => change(effect) !== effect,
  )
  return changes ? { effects: mapEffects(card.effects, change) } : null
}

/** What each rewrite replaces on a card. Null where it would make no sense, or no difference. */
const REWRITERS: Readonly<Record<Rewrite, (card: CardDefinition) => Partial<CardDefinition> | null>> = {
  sweep: ({ target, effects }) =>
    target === 'One Enemy' &&
    !allEffectsIn(effects).some((effect) => readsTarget(effect) || effect.kind === 'prolong-poison')
      ? { target: 'All Enemies', effects: aimedAt('foes', effects) }
      : null,
  pierce: (card) =>
    changing(card, (effect) =>
      effect.kind === 'damage' && !effect.pierce ? { ...effect, pierce: true } : effect,
    ),
  armour: (card) =>
    changing(card, (effect) => (effect.kind === 'block' ? { ...effect, kind: 'armour' } : effect)),
  'as-vigil': (card) => {
    const held = card.held ? null : unplayed(card)
    return held && { held }
  },
  'as-lament': (card) => {
    const lament = card.lament ? null : unplayed(card)
    return lament && { lament }
  },
}

/** Whether all of the enchantment would tell on this version of a card. One that heals takes none, or stalling could pay. */
export function fits(enchantment: Enchantment, card: CardDefinition): boolean {
  const known = remember(verdicts, enchantment, () => new WeakMap<CardDefinition, boolean>())
  return remember(known, card, () => wouldTell(enchantment, card))
}

const verdicts = new WeakMap<Enchantment, WeakMap<CardDefinition, boolean>>()

function wouldTell(enchantment: Enchantment, card: CardDefinition): boolean {
  const { types, cost = 0, effects = [], rewrite } = enchantment
  const needsTarget = allEffectsIn(effects).some((effect) => aims(effect) || readsTarget(effect))
  const leavesPlay = enchantment.exhausts ?? card.exhausts ?? false
  const staysInHand = enchantment.retains ?? card.retains ?? false
  return (
    types.includes(card.type) &&
    !heals(card) &&
    (cost === 0 || (!card.spendsAll && card.cost + cost >= 0)) &&
    (!needsTarget || card.target === 'One Enemy') &&
    !(leavesPlay && (enchantment.homing ?? card.homing)) &&
    !(staysInHand && (enchantment.fleeting ?? card.fleeting)) &&
    CARD_KEYWORDS.every((keyword) => enchantment[keyword] !== (card[keyword] ?? false)) &&
    // A later upgrade must not undo the rewrite.
    (rewrite === undefined ||
      [card, versionOf(card, true)].every((each) => REWRITERS[rewrite](each) !== null))
  )
}

export function enchanted(card: CardDefinition, enchantment: Enchantment): CardDefinition {
  const { cost = 0, effects = [], rewrite } = enchantment
  const rules = { ...card, ...(rewrite && REWRITERS[rewrite](card)) }
  rules.cost = Math.max(0, rules.cost + cost)
  rules.effects = [...rules.effects, ...effects]
  for (const keyword of CARD_KEYWORDS) rules[keyword] = enchantment[keyword] ?? rules[keyword]
  for (const aside of CARD_ASIDES) {
    const added = enchantment[aside]
    if (added) rules[aside] = [...(rules[aside] ?? []), ...added]
  }
  return rules
}
