import type { Variant } from '../outcome'
import { counted, joinPhrases, listed, liveNumber, phrase, plainText, sentence, type Phrase } from './phrase'
import { STATUSES } from './statuses'
import {
  scaled,
  type Amount,
  type CardModifier,
  type ComputedAmount,
  type Effect,
  type Measure,
  type Modifier,
  type Selector,
  type Stat,
  type Traits,
  type Trigger,
} from './vocabulary'
import {
  CHOICE_WORDS,
  CONDITION_WORDS,
  DESTINATION_WORDS,
  DURATION_WORDS,
  HOOK_WORDS,
  MEASURE_WORDS,
  SELECTOR_WORDS,
} from './wording'

/** How printed numbers come out for whoever reads them. A battle supplies its own. */
export interface Lens {
  readonly hit: (base: number) => number
  readonly block: (base: number) => number
  readonly poison: (amount: number) => number
  /** Null when the measure is not known yet. */
  readonly measure: (measure: Measure) => number | null
}

const asPrinted = (value: number): number => value

export const PRINTED: Lens = { hit: asPrinted, block: asPrinted, poison: asPrinted, measure: () => null }

export interface Voice {
  readonly lens: Lens
  /** Names so many of a card or an enemy: “a Watchlight”, “2 Rubble”. */
  readonly cards: (id: string, count: string, upgraded: boolean) => string
  readonly enemies: (id: string, count: number) => string
  /** The text is an enemy's. */
  readonly hostile?: boolean
  /** What to call the target, where the text has to name it. */
  readonly target?: string
  /** The changes to the copy that is speaking. They reach what it does at once, and nothing later. */
  readonly copy?: (stat: CardModifier['stat']) => number
}

/** A measure may have changed by the time that any effect but the first is reached, so only that one quotes it. */
export function unmeasured(voice: Voice): Voice {
  return { ...voice, lens: { ...voice.lens, measure: PRINTED.measure } }
}

const deferred = (voice: Voice): Voice => ({ ...unmeasured(voice), copy: undefined })

function onto(to: Selector, voice: Voice): string {
  const whom = to === 'target' ? voice.target : SELECTOR_WORDS[to]
  return whom ? ` to ${whom}` : ''
}

/** The subject and its verb: “lose”, “it loses”, “all enemies lose”. */
function does(to: Selector, verb: string, voice: Voice): string {
  if (to === 'self') return verb
  if (to === 'target') return `${voice.target ?? 'it'} ${verb}s`
  return `${SELECTOR_WORDS[to]} ${verb}${to.endsWith('s') ? '' : 's'}`
}

export function describeRate({ per, step = 1 }: ComputedAmount): string {
  const { unit } = MEASURE_WORDS[per]
  return step === 1 ? `for each ${unit}` : `for every ${step} ${unit}`
}

/** `reach` says to whom, and is put where it reads best. */
function quantity(amount: Amount, noun: string, voice: Voice, live = asPrinted, reach = ''): Phrase {
  if (typeof amount === 'number') return phrase`${liveNumber(live(amount), amount)} ${noun}${reach}`
  const { base, each, step = 1 } = amount
  const { whole } = MEASURE_WORDS[amount.per]
  const plain = each === 1 && step === 1 ? whole : undefined
  const rate = describeRate(amount)
  const rule =
    base > 0
      ? `${base} ${noun}${reach}${reach && ','} plus ${plain ?? `${each} ${rate}`}`
      : plain
        ? `${noun}${reach} equal to ${plain}`
        : `${each} ${noun}${reach} ${rate}`
  const measured = voice.lens.measure(amount.per)
  if (measured === null) return [rule]
  const unchanged = scaled(amount, measured)
  return phrase`${rule} (${liveNumber(live(unchanged), unchanged)} now)`
}

/** A count that is a number, or the X of a card that spends all Energy. */
function howMany(count: Amount): string {
  return typeof count === 'number' ? String(count) : count.base === 0 ? 'X' : `X+${count.base}`
}

function grant(amount: Amount, noun: string, to: Selector, voice: Voice, live = asPrinted): Phrase {
  const what = quantity(amount, noun, voice, live, to === 'self' ? '' : onto(to, voice))
  return phrase`${to === 'self' ? 'gain' : 'give'} ${what}`
}

type Clauses = { [K in Effect['kind']]: (effect: Variant<Effect, 'kind', K>, voice: Voice) => Phrase }

const CLAUSES: Clauses = {
  damage: ({ amount, to, hits, pierce }, voice) => {
    const live = (base: number): number => voice.lens.hit(base + (voice.copy?.('damage') ?? 0))
    const dealt = quantity(amount, pierce ? 'Pierce damage' : 'damage', voice, live, onto(to, voice))
    return phrase`deal ${dealt}${hits === 1 ? '' : hits === 2 ? ' twice' : ` ${howMany(hits)} times`}`
  },
  'lose-health': ({ amount, to }, voice) =>
    phrase`${does(to, 'lose', voice)} ${quantity(amount, 'health', voice)}`,
  heal: ({ amount, to }, voice) =>
    phrase`heal ${to === 'self' ? '' : `${SELECTOR_WORDS[to]} for `}${quantity(amount, 'health', voice)}`,
  block: ({ amount, to }, voice) => {
    const { copy, lens } = voice
    return grant(amount, 'Block', to, voice, copy && ((base) => lens.block(base + copy('block'))))
  },
  armour: ({ amount, to }, voice) => grant(amount, 'Armour', to, voice),
  sunder: ({ amount }, voice) => phrase`Sunder ${quantity(amount, 'Armour', voice)}`,
  status: ({ status, amount, to }, voice) => {
    const { name, harmful } = STATUSES[status]
    if (harmful && to !== 'self')
      return phrase`apply ${quantity(amount, name, voice, asPrinted, onto(to, voice))}`
    return grant(amount, status === 'embers' && amount === 1 ? 'Ember' : name, to, voice)
  },
  strip: ({ status, to }, voice) => phrase`${does(to, 'lose', voice)} all ${STATUSES[status].name}`,
  poison: ({ amount, turns, to }, voice) => {
    const dose = quantity(amount, 'Poison', voice, voice.lens.poison)
    return phrase`apply ${dose} for ${counted(turns, 'turn')}${onto(to, voice)}`
  },
  'prolong-poison': ({ turns }) => phrase`all its Poison lasts ${counted(turns, 'turn')} longer`,
  cleanse: ({ to }) => [to === 'self' ? 'Cleanse' : `Cleanse ${SELECTOR_WORDS[to]}`],
  fell: ({ to }, voice) => [to === 'self' ? 'then it dies' : does(to, 'die', voice)],
  summon: ({ enemy, count }, voice) => phrase`summon ${voice.enemies(enemy, count)}`,
  energy: ({ amount }) => phrase`gain ${amount} Energy`,
  draw: ({ count }, voice) =>
    phrase`draw ${typeof count === 'number' ? counted(count, 'card') : quantity(count, count.base > 1 ? 'cards' : 'card', voice)}`,
  choose: ({ action, count }) => [CHOICE_WORDS[action](count)],
  'create-card': ({ card, count, into, upgraded }, voice) => {
    const where = DESTINATION_WORDS[into](voice.hostile ? 'the hero’s' : 'your')
    return phrase`${into === 'draw' ? 'put' : 'add'} ${voice.cards(card, howMany(count), upgraded)} ${where}`
  },
  'modify-cards': ({ cards, modifier: { stat, change, lasts } }) => {
    const verb = { cost: 'cost', damage: 'deal', block: 'give' }[stat]
    const subject = cards === 'this' ? `this card ${verb}s` : `the cards in your hand ${verb}`
    return phrase`${subject} ${Math.abs(change)} ${change > 0 ? 'more' : 'less'} ${stat === 'block' ? 'Block ' : ''}${DURATION_WORDS[lasts]}`
  },
  when: ({ condition, effects }, voice) => phrase`${CONDITION_WORDS[condition]} ${clauses(effects, voice)}`,
  flare: ({ embers, effects }, voice) => phrase`Flare ${embers}: ${clauses(effects, unmeasured(voice))}`,
  later: ({ turns, effects }, voice) =>
    phrase`${turns === 1 ? 'next turn' : `on each of your next ${turns} turns`}, ${clauses(effects, deferred(voice))}`,
  power: ({ trigger }, voice) => triggerClause(trigger, deferred(voice)),
  aura: ({ modifier }, voice) => [modifierClause(modifier, voice.hostile)],
}

function clause(effect: Effect, voice: Voice, index: number): Phrase {
  const tell = CLAUSES[effect.kind] as (effect: Effect, voice: Voice) => Phrase
  return tell(effect, index === 0 ? voice : unmeasured(voice))
}

export function clauses(effects: readonly Effect[], voice: Voice): Phrase {
  return listed(effects.map((effect, index) => clause(effect, voice, index)))
}

function occasionOf({ on, every, once }: Trigger): string {
  const words = HOOK_WORDS[on]
  if (every !== undefined) return `${on === 'turn-start' ? 'every' : 'for every'} ${every} ${words.counted}`
  if (once !== undefined) return `the first time each ${once} that ${words.occasion}`
  return words.always ?? `whenever ${words.occasion}`
}

function triggerClause(trigger: Trigger, voice: Voice): Phrase {
  const target = HOOK_WORDS[trigger.on].other ?? (voice.hostile ? 'the hero' : undefined)
  return phrase`${occasionOf(trigger)}, ${clauses(trigger.effects, { ...voice, target })}`
}

function modifierClause({ stat, add = 0, times = 1, most }: Modifier, hostile = false): string {
  const [you, your] = hostile ? ['it', 'its'] : ['you', 'your']
  if (most !== undefined) return `no hit deals more than ${most} damage to ${you}`
  const share = Math.round((times - 1) * 100)
  const change = add === 0 ? `${Math.abs(share)}%` : String(Math.abs(add))
  const by = `${change} ${add + share > 0 ? 'more' : 'less'}`
  const wording: Record<Stat, string> = {
    'damage-dealt': `${your} hits deal ${by} damage`,
    'damage-taken': `hits deal ${by} damage to ${you}`,
    'poison-applied': `Poison that you apply deals ${by} each turn`,
    'block-gained': `cards give ${by} Block`,
    'block-kept': `keep up to ${add} Block from turn to turn`,
    energy: `start each turn with ${by} Energy`,
    draw: `draw ${change} ${add > 0 ? 'more' : 'fewer'} ${Math.abs(add) === 1 ? 'card' : 'cards'} each turn`,
    'rest-healing': `resting heals ${by}`,
    'shop-prices': `shops charge ${by}`,
    'victory-gold': `victories offer ${by} gold`,
  }
  return wording[stat]
}

/** Rules text is generated from the effects, so that it cannot disagree with them. */
export function describeEffects(effects: readonly Effect[], voice: Voice): Phrase {
  return joinPhrases(
    effects.map((effect, index) => sentence(clause(effect, voice, index))),
    ' ',
  )
}

export function describeTrigger(trigger: Trigger, voice: Voice): Phrase {
  return sentence(triggerClause(trigger, voice))
}

export function describeModifier(modifier: Modifier, hostile = false): Phrase {
  return sentence([modifierClause(modifier, hostile)])
}

/** A sentence for each thing that a relic, an enemy or a trial does by itself. */
export function describeTraits({ modifiers = [], triggers = [] }: Traits, voice: Voice): string[] {
  return [
    ...modifiers.map((modifier) => describeModifier(modifier, voice.hostile)),
    ...triggers.map((trigger) => describeTrigger(trigger, voice)),
  ].map(plainText)
}
