import {
  candidatesFor,
  costOf,
  isAlive,
  isPlayable,
  STATUS_IDS,
  STATUSES,
  type Battle,
  type BattleTier,
  type Choice,
  type CardCopy,
  type Catalogue,
  type Command,
  type Enemy,
  type Run,
  type SceneOf,
  type Unit,
} from '../../engine'
import type { Situation } from '../bot'
import { after, best, sum } from '../look-ahead'
import { cardWorth, itemWorth } from '../worth/belongings'
import { ARMOUR_PREMIUM, effectsWorth, modifierWorth, statusWorth, triggerWorth } from '../worth/effects'
import { TYPICAL } from '../worth/habits'
import { addThreats, type Threat } from '../worth/threat'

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
    if (amount === 0) return 0
    const stacks = timed ? Math.min(amount, roundsLeft) : amount
    return statusWorth({ ...TYPICAL, rounds: roundsLeft }, id) * stacks * (harmful ? -1 : 1)
  })
}

function threatOf(catalogue: Catalogue, enemy: Enemy): number {
  const threats: Threat[] = []
  addThreats(catalogue, enemy, threats)
  const toughness = sum(threats, (threat) => threat.toughness)
  return PRESENCE * threats.length + toughness * TYPICAL.damage + statusesWorth(enemy, toughness / DAMAGE_PER_ROUND)
}

function tableWorth(catalogue: Catalogue, { hero, enemies, delayed }: Battle): number {
  const appraiser = { catalogue, habits: TYPICAL }
  const living = enemies.filter(isAlive)
  const threat = sum(living, (enemy) => threatOf(catalogue, enemy))
  const roundsLeft = sum(living, ({ hp }) => hp) / DAMAGE_PER_ROUND
  // Relics are left out: no play gains or loses one.
  const lasting =
    sum(hero.powers, ({ cause, trigger }) => (cause.kind === 'card' ? triggerWorth(appraiser, trigger) : 0)) +
    sum(hero.modifiers, (aura) => (aura.cause.kind === 'card' ? modifierWorth(TYPICAL, aura) : 0))
  const advantages =
    statusesWorth(hero, roundsLeft) +
    (lasting * roundsLeft) / TYPICAL.rounds +
    (hero.armour + hero.block) * TYPICAL.block * ARMOUR_PREMIUM +
    sum(delayed, ({ effects, turns }) => effectsWorth(appraiser, effects) * turns)
  // Advantages end with the battle. The cap keeps them from ever making it worth prolonging.
  return Math.min(advantages, threat * 0.7) - threat - poisonDue(hero)
}

/** What the run would be worth if the hero did nothing more this turn. */
function worthAtTurnEnd(catalogue: Catalogue, view: Run, tier: BattleTier): number {
  let run = view
  while (run.scene.kind === 'battle' && run.scene.battle.choice !== null) {
    run = after(catalogue, run, obviousChoice(catalogue, run.scene.battle, run.scene.battle.choice))
  }
  if (run.scene.kind === 'battle') run = after(catalogue, run, END_TURN)
  if (run.scene.kind === 'ended') return DEFEAT
  const consumables = run.items
    .map(({ item }) => catalogue.items.get(item))
    .filter(({ kind }) => kind === 'consumable')
  const table = run.scene.kind === 'battle' ? tableWorth(catalogue, run.scene.battle) : 0
  return (
    run.hp +
    table +
    sum(consumables, (item) => itemWorth({ catalogue, habits: TYPICAL }, item)) * THRIFT[tier]
  )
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

/** The worst card, to be rid of; otherwise the best. */
function obviousChoice(catalogue: Catalogue, battle: Battle, { action }: Choice): Command {
  const sign = action === 'discard' || action === 'exhaust' ? -1 : 1
  const worthOf = (copy: CardCopy): number => sign * cardWorth({ catalogue, habits: TYPICAL }, copy)
  return { type: 'choose', card: best(candidatesFor(catalogue, battle, action), worthOf).instance }
}

/** The command that gains most for its Energy over ending the turn now. */
export function fight(
  { catalogue, view, legal }: Situation,
  { battle, engagement }: SceneOf<'battle'>,
): Command {
  if (battle.choice !== null) return obviousChoice(catalogue, battle, battle.choice)
  const idleWorth = worthAtTurnEnd(catalogue, view, engagement.tier)
  const playsNow = playsLeft(catalogue, battle)
  return best(legal, (command) => {
    // Just above nothing, so that a command without a gain is left alone.
    if (command.type === 'end-turn') return Number.MIN_VALUE
    const next = after(catalogue, view, command)
    const table = next.scene.kind === 'battle' ? next.scene.battle : battle
    const playsOpened = Math.max(0, playsLeft(catalogue, table) - playsNow)
    const gain =
      worthAtTurnEnd(catalogue, next, engagement.tier) - idleWorth + playsOpened * TYPICAL.energy * 1.5
    return gain / Math.max(0.5, battle.energy - table.energy)
  })
}
