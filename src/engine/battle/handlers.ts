import { changeTo } from '../cards/card'
import { pickOne } from '../chance/pick'
import type { Amount, Effect, Selector } from '../effects/vocabulary'
import type { Variant } from '../outcome'
import { addStatus, cleanse, setPoisons } from './afflictions'
import { heal, loseHealth, setArmour, setBlock } from './health'
import { amountOf, foesOf, holds, poisonDose } from './numbers'
import { changeEnergy, createCard, discardHand, drawCards, modifyCards } from './piles'
import { doNext, effectSteps, withRolls, type Resolution } from './resolution'
import {
  HERO_ID,
  isAlive,
  unitOf,
  type Battle,
  type Delayed,
  type Origin,
  type Step,
  type Unit,
} from './state'
import { powersFrom, setPowers } from './triggers'

/** One effect being carried out. */
interface Action {
  readonly resolution: Resolution
  readonly battle: Battle
  readonly origin: Origin
  readonly actor: Unit
  readonly target: Unit | null
}

function select({ resolution, battle, actor, target }: Action, selector: Selector): Unit[] {
  switch (selector) {
    case 'self':
      return [actor].filter(isAlive)
    case 'target':
      return target !== null && isAlive(target) ? [target] : []
    case 'allies':
      return actor.id === HERO_ID ? [actor] : battle.enemies.filter(isAlive)
    case 'foes':
      return foesOf(battle, actor)
    case 'random-foe': {
      const foes = foesOf(battle, actor)
      return foes.length < 2 ? foes : [withRolls(resolution, 'effects', (roll) => pickOne(roll, foes))]
    }
  }
}

/** The handler of an effect that does the same thing, by some amount, to each unit that it reaches. */
function toEach(
  act: (resolution: Resolution, unit: Unit, amount: number, cause: Origin['cause']) => void,
): (action: Action, effect: { to: Selector; amount: Amount }) => void {
  return (action, { to, amount }) => {
    const value = amountOf(amount, action)
    for (const unit of select(action, to)) act(action.resolution, unit, value, action.origin.cause)
  }
}

export function setDelayed({ battle, events }: Resolution, delayed: readonly Delayed[]): void {
  battle.delayed = delayed
  events.push({ type: 'delayed-changed', delayed })
}

type Handlers = { [K in Effect['kind']]: (action: Action, effect: Variant<Effect, 'kind', K>) => void }

const HANDLERS: Handlers = {
  damage: (action, effect) => {
    const { resolution, battle, origin } = action
    const played = battle.piles.playing.find(({ instance }) => instance === origin.card)
    const base = amountOf(effect.amount, action) + changeTo('damage', played?.modifiers ?? [])
    // Each hit is a step of its own, so that deaths and triggers fall between hits.
    const steps = select(action, effect.to).map(({ id }): Step => ({
      kind: 'hit',
      target: id,
      base,
      pierce: effect.pierce,
      origin,
    }))
    if (effect.hits > 1) steps.push({ kind: 'effect', effect: { ...effect, hits: effect.hits - 1 }, origin })
    doNext(resolution, steps)
  },
  'lose-health': toEach(loseHealth),
  heal: toEach(heal),
  block: toEach((resolution, unit, amount, cause) => setBlock(resolution, unit, unit.block + amount, cause)),
  armour: toEach((resolution, unit, amount, cause) =>
    setArmour(resolution, unit, unit.armour + amount, cause),
  ),
  sunder: toEach((resolution, unit, amount, cause) =>
    setArmour(resolution, unit, Math.max(0, unit.armour - amount), cause),
  ),
  status: (action, { to, status, amount }) => {
    for (const unit of select(action, to)) addStatus(action.resolution, unit, status, amount, action.origin)
  },
  poison: (action, { to, amount, turns }) => {
    const dose = { amount: poisonDose(action.actor, amount), turns }
    for (const unit of select(action, to)) {
      setPoisons(action.resolution, unit, [...unit.poisons, dose], action.origin.cause, dose)
    }
  },
  'prolong-poison': (action, { to, turns }) => {
    for (const unit of select(action, to)) {
      const longer = unit.poisons.map((dose) => ({ ...dose, turns: dose.turns + turns }))
      setPoisons(action.resolution, unit, longer, action.origin.cause)
    }
  },
  cleanse: (action, { to }) => {
    for (const unit of select(action, to)) cleanse(action.resolution, unit, action.origin.cause)
  },
  energy: ({ resolution }, { amount }) => changeEnergy(resolution, amount),
  draw: ({ resolution }, { count }) => drawCards(resolution, count),
  discard: ({ resolution, battle }, { count }) => {
    if (!battle.enemies.some(isAlive)) return
    if (battle.piles.hand.length <= count) discardHand(resolution)
    else battle.choice = { action: 'discard', count }
  },
  'create-card': ({ resolution }, { card }) => createCard(resolution, card),
  'modify-cards': ({ resolution }, { cards, modifier }) =>
    modifyCards(resolution, cards === 'this' ? 'playing' : 'hand', modifier),
  when: (action, { condition, effects }) => {
    if (holds(condition, action)) doNext(action.resolution, effectSteps(effects, action.origin))
  },
  later: ({ resolution, battle, origin }, { turns, effects }) =>
    setDelayed(resolution, [...battle.delayed, { turns, effects, origin: { ...origin, card: null } }]),
  power: ({ resolution, actor, origin }, { trigger }) =>
    setPowers(resolution, actor, [...actor.powers, ...powersFrom(origin.cause, [trigger])]),
}

export function resolveEffect(resolution: Resolution, effect: Effect, origin: Origin): void {
  const { battle } = resolution
  const actor = unitOf(battle, origin.actor)
  if (!isAlive(actor) && !origin.reaction) return
  const target = origin.target === null ? null : unitOf(battle, origin.target)
  const handle = HANDLERS[effect.kind] as (action: Action, effect: Effect) => void
  handle({ resolution, battle, origin, actor, target }, effect)
}
