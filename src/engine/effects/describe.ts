import type { Variant } from '../outcome'
import { counted, joinPhrases, liveNumber, phrase, sentence, type Phrase } from './phrase'
import { STATUSES } from './statuses'
import type { Amount, Condition, Effect, Hook, Measure, Modifier, Selector, Trigger } from './vocabulary'

/** How printed numbers come out for whoever reads them. A battle supplies its own. */
export interface Lens {
  readonly hit: (base: number) => number
  readonly poison: (amount: number) => number
  /** Null when the measure is not known yet. */
  readonly measure: (measure: Measure) => number | null
}

export const PRINTED: Lens = { hit: (base) => base, poison: (amount) => amount, measure: () => null }

export interface Voice {
  readonly lens: Lens
  readonly cardName: (id: string) => string
  /** What to call the target, where the text has to name it. */
  readonly target?: string
  /** The copy's own change to its damage. It reaches the hits of the play itself, and no later ones. */
  readonly bonus?: number
}

const OTHERS: Readonly<Record<Selector, string>> = {
  self: 'yourself',
  target: '',
  foes: 'all enemies',
  'random-foe': 'a random enemy',
  allies: 'all allies',
}

const MEASURE_WORDS: Readonly<Record<Measure, { whole: string; unit: string }>> = {
  'own-block': { whole: 'your Block', unit: 'Block you have' },
  foes: { whole: 'the number of enemies', unit: 'enemy' },
  'target-poison': { whole: 'its Poison', unit: 'Poison on it' },
}

const CONDITION_WORDS: Readonly<Record<Condition, string>> = {
  'target-slain': 'if it kills',
  bloodied: 'at half health or less',
}

const HOOK_WORDS: Readonly<Record<Hook, { always: string; noun: string }>> = {
  'battle-start': { always: 'at the start of each battle', noun: 'battle' },
  'turn-start': { always: 'at the start of each turn', noun: 'turn' },
  'attack-played': { always: 'whenever you play an Attack', noun: 'Attacks played in a battle' },
  attacked: { always: 'whenever hit', noun: 'hits taken in a battle' },
  victory: { always: 'after each victory', noun: 'victory' },
}

const DURATION_WORDS = { turn: 'this turn', battle: 'this battle', run: 'for the run (once a battle)' }

function onto(to: Selector, voice: Voice): string {
  const whom = to === 'target' ? voice.target : OTHERS[to]
  return whom ? ` to ${whom}` : ''
}

function quantity(
  amount: Amount,
  noun: string,
  voice: Voice,
  live = (value: number): number => value,
): Phrase {
  if (typeof amount === 'number') return phrase`${liveNumber(live(amount), amount)} ${noun}`
  const { base, each } = amount
  const { whole, unit } = MEASURE_WORDS[amount.per]
  const scaled = each === 1 ? `${noun} equal to ${whole}` : `${each} ${noun} for each ${unit}`
  const rule = base === 0 ? scaled : `${base} ${noun} plus ${each === 1 ? whole : `${each} for each ${unit}`}`
  const measured = voice.lens.measure(amount.per)
  if (measured === null) return [rule]
  const unchanged = base + each * measured
  return phrase`${rule} (${liveNumber(live(unchanged), unchanged)} now)`
}

function grant(what: Phrase, to: Selector, voice: Voice): Phrase {
  return to === 'self' ? phrase`gain ${what}` : phrase`give ${what}${onto(to, voice)}`
}

type Clauses = { [K in Effect['kind']]: (effect: Variant<Effect, 'kind', K>, voice: Voice) => Phrase }

const CLAUSES: Clauses = {
  damage: ({ amount, to, hits, pierce }, voice) => {
    const live = (base: number): number => voice.lens.hit(base + (voice.bonus ?? 0))
    const dealt = quantity(amount, pierce ? 'Pierce damage' : 'damage', voice, live)
    return phrase`deal ${dealt}${onto(to, voice)}${hits === 1 ? '' : hits === 2 ? ' twice' : ` ${hits} times`}`
  },
  'lose-health': ({ amount, to }, voice) => {
    const who =
      to === 'self' ? 'lose' : to === 'target' ? `${voice.target ?? 'it'} loses` : `${OTHERS[to]} lose`
    return phrase`${who} ${quantity(amount, 'health', voice)}`
  },
  heal: ({ amount, to }, voice) =>
    phrase`heal ${to === 'self' ? '' : `${OTHERS[to]} for `}${quantity(amount, 'health', voice)}`,
  block: ({ amount, to }, voice) => grant(quantity(amount, 'Block', voice), to, voice),
  armour: ({ amount, to }, voice) => grant(quantity(amount, 'Armour', voice), to, voice),
  sunder: ({ amount }, voice) => phrase`Sunder ${quantity(amount, 'Armour', voice)}`,
  status: ({ status, amount, to }, voice) => {
    const what = phrase`${amount} ${STATUSES[status].name}`
    return STATUSES[status].harmful ? phrase`apply ${what}${onto(to, voice)}` : grant(what, to, voice)
  },
  poison: ({ amount, turns, to }, voice) =>
    phrase`apply ${quantity(amount, 'Poison', voice, voice.lens.poison)} for ${counted(turns, 'turn')}${onto(to, voice)}`,
  'prolong-poison': ({ turns }) => phrase`all its Poison lasts ${counted(turns, 'turn')} longer`,
  cleanse: () => ['Cleanse'],
  energy: ({ amount }) => phrase`gain ${amount} Energy`,
  draw: ({ count }) => phrase`draw ${counted(count, 'card')}`,
  discard: ({ count }) => phrase`discard ${counted(count, 'card')}`,
  'create-card': ({ card }, voice) => phrase`add a ${voice.cardName(card)} to your hand`,
  'modify-cards': ({ cards, modifier: { stat, change, lasts } }) => {
    const verb = stat === 'cost' ? 'cost' : 'deal'
    const subject = cards === 'this' ? `this card ${verb}s` : `the cards in your hand ${verb}`
    return phrase`${subject} ${Math.abs(change)} ${change > 0 ? 'more' : 'less'} ${DURATION_WORDS[lasts]}`
  },
  when: ({ condition, effects }, voice) => phrase`${CONDITION_WORDS[condition]}, ${clauses(effects, voice)}`,
  later: ({ turns, effects }, voice) =>
    phrase`${turns === 1 ? 'next turn' : `on each of your next ${turns} turns`}, ${clauses(effects, { ...voice, bonus: 0 })}`,
  power: ({ trigger }, voice) => triggerClause(trigger, { ...voice, bonus: 0 }),
}

function clause(effect: Effect, voice: Voice): Phrase {
  return (CLAUSES[effect.kind] as (effect: Effect, voice: Voice) => Phrase)(effect, voice)
}

function clauses(effects: readonly Effect[], voice: Voice): Phrase {
  return joinPhrases(
    effects.map((effect) => clause(effect, voice)),
    ' and ',
  )
}

function triggerClause({ on, every, effects }: Trigger, voice: Voice): Phrase {
  const occasion = every === undefined ? HOOK_WORDS[on].always : `for every ${every} ${HOOK_WORDS[on].noun}`
  return phrase`${occasion}, ${clauses(effects, on === 'attacked' ? { ...voice, target: 'the attacker' } : voice)}`
}

/** Rules text is generated from the effects, so that it cannot disagree with them. */
export function describeEffects(effects: readonly Effect[], voice: Voice): Phrase {
  return joinPhrases(
    effects.map((effect) => sentence(clause(effect, voice))),
    ' ',
  )
}

export function describeTrigger(trigger: Trigger, voice: Voice): Phrase {
  return sentence(triggerClause(trigger, voice))
}

export function describeModifier({ stat, add = 0, times = 1 }: Modifier): Phrase {
  const share = Math.round((times - 1) * 100)
  const change = add === 0 ? `${Math.abs(share)}%` : String(Math.abs(add))
  const by = `${change} ${add + share > 0 ? 'more' : 'less'}`
  const wording = {
    'damage-dealt': `Your hits deal ${by} damage.`,
    'damage-taken': `Hits deal ${by} damage to you.`,
    'poison-applied': `Poison that you apply deals ${by} each turn.`,
    energy: `Start each turn with ${by} Energy.`,
  }
  return [wording[stat]]
}
