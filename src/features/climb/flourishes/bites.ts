// The engine raises no event for a rule or a number that a relic changes, so its moment is told from what happens.
import {
  allEffectsIn,
  type BattleEvent,
  type BattleView,
  type CardCopy,
  type CardDefinition,
  type CardType,
  type Catalogue,
  costIn,
  costOf,
  type Effect,
  HERO_ID,
  isAlive,
  isPlayable,
  isStatus,
  type Law,
  type Modifier,
  type Relic,
  rulesOf,
  type Stat,
} from '../../../engine/climb'
import { placeOfUnit, PLACES } from '../hud/places'

export interface Moment {
  readonly catalogue: Catalogue
  readonly event: BattleEvent
  /** The table just before it. */
  readonly view: BattleView
  /** How many cards have been played this turn. */
  readonly plays: number
}

type Bite = (moment: Moment, relic: Relic) => boolean

export const cardPlayed = (event: BattleEvent): CardCopy | undefined =>
  event.type === 'card-moved' && event.to === 'playing' ? event.card : undefined

const playing =
  (test: (rules: CardDefinition, moment: Moment, card: CardCopy) => boolean): Bite =>
  (moment) => {
    const card = cardPlayed(moment.event)
    return card !== undefined && test(rulesOf(moment.catalogue, card), moment, card)
  }

const cheapened = (type: CardType): Bite =>
  playing(
    (rules, { catalogue, view }, card) =>
      rules.type === type &&
      costIn(catalogue, { ...view.hero, statuses: {} }, card) < costOf(catalogue, card),
  )

/** Whether a card with such an effect is behind the event. */
function comesOf({ catalogue, event }: Moment, kind: Effect['kind']): boolean {
  if (!('cause' in event) || event.cause.kind !== 'card') return false
  return allEffectsIn(catalogue.cards.get(event.cause.id).effects).some((effect) => effect.kind === kind)
}

const setsOff =
  (part: 'held' | 'lament'): Bite =>
  ({ catalogue, event }) =>
    event.type === 'triggered' &&
    event.cause.kind === 'card' &&
    catalogue.cards.get(event.cause.id)[part] !== undefined

const bleeds: Bite = ({ event }, { id }) =>
  event.type === 'damaged' && event.cause.kind === 'item' && event.cause.id === id

const strikes = ({ event }: Moment): boolean => event.type === 'damaged' && event.source === HERO_ID
const beginsTurn = ({ event }: Moment): boolean => event.type === 'round-began'
const endsTurn = ({ event }: Moment): boolean => event.type === 'enemy-turn-began'
const engraves = ({ event }: Moment): boolean => event.type === 'wheel-changed' && event.how === 'engraved'
const exhausts = ({ event }: Moment): boolean => event.type === 'card-moved' && event.to === 'exhaust'

const RULES: Partial<Record<Law | Stat, Bite>> = {
  'keep-hand': (moment) => endsTurn(moment) && moment.view.piles.hand.length > 0,
  'keep-energy': (moment) => endsTurn(moment) && moment.view.energy > 0,
  'block-kept': (moment) => beginsTurn(moment) && moment.view.hero.block > 0,
  'no-shuffle': ({ event }) => event.type === 'reshuffled',
  'exhaust-returns': ({ event }) =>
    event.type === 'card-moved' && event.from === 'exhaust' && event.to === 'discard',
  'first-exhausts': playing(({ type }, { plays }) => plays === 1 && type !== 'Power'),
  'hand-exhausts': (moment) => exhausts(moment) && moment.view.turn === 'enemies',
  'made-upgraded': ({ event }) => event.type === 'card-moved' && event.from === null && event.card.upgraded,
  'blood-price': bleeds,
  'blood-spend': bleeds,
  'playable-clutter': playing((rules) => !isPlayable(rules)),
  'powers-twice': playing(({ type }) => type === 'Power'),
  'opening-antiphon': playing((_, { plays }) => plays === 1),
  x: playing(({ spendsAll }) => spendsAll === true),
  'attack-cost': cheapened('Attack'),
  'skill-cost': cheapened('Skill'),
  'power-cost': cheapened('Power'),
  sweeping: (moment) => strikes(moment) && moment.view.enemies.filter(isAlive).length > 1,
  piercing: ({ event }) =>
    event.type === 'damaged' && event.source === HERO_ID && event.block + event.armour > 0,
  'block-as-armour': (moment) => moment.event.type === 'armour-changed' && comesOf(moment, 'block'),
  'lasting-banes': (moment) =>
    beginsTurn(moment) &&
    moment.view.enemies.filter(isAlive).some(({ statuses }) => statuses.vulnerable ?? statuses.feeble),
  'endless-poison': ({ event }) =>
    event.type === 'damaged' && event.cause.kind === 'poison' && event.unit !== HERO_ID,
  'poison-spreads': ({ event, view }) =>
    event.type === 'died' &&
    view.enemies.some(isAlive) &&
    view.enemies.some(({ id, poisons }) => id === event.unit && poisons.length > 0),
  'discards-vigil': (moment) =>
    endsTurn(moment) &&
    moment.view.piles.discard
      .map((card) => rulesOf(moment.catalogue, card))
      .some((rules) => rules.held && isPlayable(rules)),
  'exhausted-lament': ({ catalogue, event }) =>
    event.type === 'card-moved' &&
    event.to === 'exhaust' &&
    rulesOf(catalogue, event.card).lament !== undefined,
  vigils: setsOff('held'),
  laments: setsOff('lament'),
  spends: (moment) => {
    const { event } = moment
    return (
      event.type === 'status-changed' &&
      !isStatus(event.status) &&
      event.change < 0 &&
      comesOf(moment, 'spend')
    )
  },
  'half-shatter': ({ event }) => event.type === 'wheel-changed' && event.how === 'shattered',
  'engrave-rings': engraves,
}

/** The numbers that are no rule in themselves, and where each shows if not on the unit concerned. */
const NUMBERS: Partial<Record<Law | Stat, readonly [Bite, place?: string]>> = {
  energy: [beginsTurn, PLACES.energy],
  draw: [beginsTurn, PLACES.hand],
  engraving: [engraves, PLACES.wheel],
  'damage-dealt': [strikes],
  'damage-taken': [
    ({ event }) => event.type === 'damaged' && event.unit === HERO_ID && event.source !== null,
  ],
  'block-gained': [(moment) => moment.event.type === 'block-changed' && comesOf(moment, 'block')],
  'poison-applied': [
    ({ event }) => event.type === 'poison-changed' && event.added !== null && event.unit !== HERO_ID,
  ],
}

const nameOf = (modifier: Modifier): Law | Stat => ('law' in modifier ? modifier.law : modifier.stat)

const playsEnchanted: Bite = ({ event }, { enchants }) => cardPlayed(event)?.enchantment === enchants

function bitesOf({ modifiers = [], enchants }: Relic): Bite[] {
  const bites = modifiers.flatMap((modifier) => RULES[nameOf(modifier)] ?? [])
  return enchants === undefined ? bites : [...bites, playsEnchanted]
}

/** Whether a relic rewrites a rule, and so has a recipe. */
export function breaksRule(relic: Relic): boolean {
  return bitesOf(relic).length > 0 || (relic.modifiers ?? []).some((modifier) => 'law' in modifier)
}

/** A rule with no moment of its own is shown as the battle opens. */
export const showsAtOpening = (relic: Relic): boolean => breaksRule(relic) && bitesOf(relic).length === 0

export const ruleBites = (relic: Relic, moment: Moment): boolean =>
  bitesOf(relic).some((bite) => bite(moment, relic))

/** The selector of what a relic's number has just changed, if it has. */
export function numberBites(relic: Relic, moment: Moment): string | undefined {
  const found = relic.modifiers
    ?.map((each) => NUMBERS[nameOf(each)])
    .find((entry) => entry?.[0](moment, relic))
  return found && (found[1] ?? placeOfUnit('unit' in moment.event ? moment.event.unit : HERO_ID))
}
