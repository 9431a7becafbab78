import {
  costOf,
  isAlive,
  isPlayable,
  legalCommands,
  STATUS_IDS,
  STATUSES,
  type Battle,
  type BattleTier,
  type Catalogue,
  type Command,
  type Enemy,
  type Run,
  type SceneOf,
  type Unit,
} from '../../engine'
import type { Situation } from '../bot'
import {
  ARMOUR_WORTH,
  cardWorth,
  DAMAGE_WORTH,
  effectsWorth,
  ENERGY_WORTH,
  itemWorth,
  STATUS_WORTH,
  triggerWorth,
  TYPICAL_ROUNDS,
} from './effect-worth'
import { after, best, sum } from './look-ahead'

const END_TURN: Command = { type: 'end-turn' }
const DEFEAT = -1000
/** What an enemy costs just by standing, which makes a kill better than the same damage spread about. */
const PRESENCE = 6
const DAMAGE_PER_ROUND = 14
/** How dearly consumables are held: saved in small battles, spent on the boss. */
const THRIFT: Readonly<Record<BattleTier, number>> = { normal: 1.6, elite: 1.1, temple: 0.8, boss: 0.5 }

function poisonDue({ poisons }: Unit): number {
  return sum(poisons, ({ amount, turns }) => amount * turns)
}

/** What a unit's statuses are worth to its own side. */
function statusesWorth({ statuses }: Unit, roundsLeft: number): number {
  return sum(STATUS_IDS, (id) => {
    const { timed, harmful } = STATUSES[id]
    const amount = statuses[id] ?? 0
    const rounds = timed ? Math.min(amount, roundsLeft) : amount * roundsLeft
    return STATUS_WORTH[id] * rounds * (harmful ? -1 : 1)
  })
}

function threatOf(enemy: Enemy): number {
  const toughness = enemy.hp + enemy.armour - Math.min(enemy.hp, poisonDue(enemy)) * 0.8
  return PRESENCE + toughness * DAMAGE_WORTH + statusesWorth(enemy, toughness / DAMAGE_PER_ROUND)
}

function tableWorth({ hero, enemies, delayed }: Battle): number {
  const living = enemies.filter(isAlive)
  const threat = sum(living, threatOf)
  const roundsLeft = sum(living, ({ hp }) => hp) / DAMAGE_PER_ROUND
  const advantages =
    statusesWorth(hero, roundsLeft) +
    (sum(hero.powers, ({ trigger }) => triggerWorth(trigger)) * roundsLeft) / TYPICAL_ROUNDS +
    (hero.armour + hero.block) * ARMOUR_WORTH +
    sum(delayed, ({ effects, turns }) => effectsWorth(effects) * turns)
  // Advantages end with the battle. The cap keeps them from ever making it worth prolonging.
  return Math.min(advantages, threat * 0.7) - threat - poisonDue(hero)
}

/** What the run would be worth if the hero did nothing more this turn. */
function worthAtTurnEnd(catalogue: Catalogue, view: Run, tier: BattleTier): number {
  let run = view
  while (run.scene.kind === 'battle' && run.scene.battle.choice !== null) {
    run = after(catalogue, run, cheapestDiscard(catalogue, run.scene.battle, legalCommands(catalogue, run)))
  }
  if (run.scene.kind === 'battle') run = after(catalogue, run, END_TURN)
  if (run.scene.kind === 'ended') return DEFEAT
  const consumables = run.items
    .map(({ item }) => catalogue.items.get(item))
    .filter(({ kind }) => kind === 'consumable')
  const table = run.scene.kind === 'battle' ? tableWorth(run.scene.battle) : 0
  return run.hp + table + sum(consumables, itemWorth) * THRIFT[tier]
}

/** How many cards of the hand the Energy would pay for, cheapest first. */
function playsLeft(catalogue: Catalogue, { piles, energy }: Battle): number {
  const costs = piles.hand.flatMap((copy) => {
    const definition = catalogue.cards.get(copy.card)
    return isPlayable(definition) ? [costOf(definition, copy)] : []
  })
  let spent = 0
  return costs.sort((a, b) => a - b).filter((cost) => (spent += cost) <= energy).length
}

function cheapestDiscard(catalogue: Catalogue, { piles }: Battle, legal: readonly Command[]): Command {
  return best(legal, (command) => {
    const copy = piles.hand.find(({ instance }) => command.type === 'choose' && instance === command.card)
    return copy === undefined ? -Infinity : -cardWorth(catalogue, copy)
  })
}

/** The command that gains most for its Energy over ending the turn now. */
export function fight(
  { catalogue, view, legal }: Situation,
  { battle, engagement }: SceneOf<'battle'>,
): Command {
  if (battle.choice !== null) return cheapestDiscard(catalogue, battle, legal)
  const idleWorth = worthAtTurnEnd(catalogue, view, engagement.tier)
  const playsNow = playsLeft(catalogue, battle)
  return best(legal, (command) => {
    // Just above nothing, so that a command without a gain is left alone.
    if (command.type === 'end-turn') return Number.MIN_VALUE
    const next = after(catalogue, view, command)
    const table = next.scene.kind === 'battle' ? next.scene.battle : battle
    const playsOpened = Math.max(0, playsLeft(catalogue, table) - playsNow)
    const gain =
      worthAtTurnEnd(catalogue, next, engagement.tier) - idleWorth + playsOpened * ENERGY_WORTH * 1.5
    return gain / Math.max(0.5, battle.energy - table.energy)
  })
}
