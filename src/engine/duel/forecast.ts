import { apply } from './apply'
import type { DuelCatalogue } from './definitions/catalogue'
import type { DuelEvent } from './definitions/events'
import { imagineDuel } from './imagine'
import { LANES, rivalOf, type DuelResult, type Lane, type Side } from './definitions/state'
import type { DuelView } from './view'

/** A creature that Flits is counted in the lane where it ends up. */
export interface LaneForecast {
  readonly lane: Lane
  /** Where the attacking side's creature goes from here before any blow. */
  readonly movesTo: Lane | null
  /** Whether a creature attacks from this lane. */
  readonly attacks: boolean
  /** Damage to the defending side's creature in this lane, a neighbour's Swathe and Requiems included. */
  readonly dealt: number
  /** Damage to the attacking side's creature in this lane. */
  readonly taken: number
  readonly attackerDies: boolean
  readonly defenderDies: boolean
  /** Damage to the defending hero from this lane's attack and whatever it sets off. */
  readonly toHero: number
}

export interface AttackForecast {
  /** Who attacks. */
  readonly side: Side
  readonly lanes: readonly LaneForecast[]
  /** The heroes' health afterwards, by side. */
  readonly hp: readonly [number, number]
  /** Set if the attack ends the duel. */
  readonly result: DuelResult | null
}

function forecastLane(events: readonly DuelEvent[], side: Side, lane: Lane): LaneForecast {
  const damage = { dealt: 0, taken: 0, toHero: 0 }
  const fate = { attacks: false, attackerDies: false, defenderDies: false }
  let movesTo: Lane | null = null
  let charging = false
  for (const event of events) {
    if (event.type === 'moved' && event.from.lane === lane) movesTo = event.to.lane
    if (event.type === 'moved') charging = event.to.lane === lane
    if (event.type === 'charged') {
      charging = event.from.lane === lane
      fate.attacks ||= charging
    }
    if (event.type === 'died' && event.at.lane === lane) {
      fate[event.at.side === side ? 'attackerDies' : 'defenderDies'] = true
    }
    if (event.type !== 'damaged') continue
    const { at, amount } = event
    if (at.kind === 'lane' && at.lane === lane) damage[at.side === side ? 'taken' : 'dealt'] += amount
    if (at.kind === 'hero' && at.side !== side && charging) damage.toHero += amount
  }
  return { lane, movesTo, ...damage, ...fate }
}

/**
 * What the active side's attack would do now: a dry run of the real rules on the view. It is exact, because
 * no blow depends on a hidden card. Null once the attack is made or the duel is over.
 */
export function forecastAttack(catalogue: DuelCatalogue, view: DuelView): AttackForecast | null {
  const side = view.active
  const outcome = apply(catalogue, imagineDuel(catalogue, view, 'forecast'), { type: 'attack', side })
  if (!outcome.ok) return null
  const { players, result } = outcome.state
  const lanes = LANES.map((lane) => forecastLane(outcome.events, side, lane))
  return { side, lanes, hp: [players[0].hp, players[1].hp], result }
}

/** What End turn would come to, Vespers and the rival's fatigue included. */
export interface TurnOutlook {
  /** Damage to the active side's own hero. Healing is not netted. */
  readonly loss: number
  readonly result: DuelResult | null
}

function damageToHero(events: readonly DuelEvent[], side: Side): number {
  let damage = 0
  for (const event of events) {
    if (event.type === 'damaged' && event.at.kind === 'hero' && event.at.side === side) damage += event.amount
  }
  return damage
}

/** Has each of these sides in turn attack and end its turn, without playing a card. */
function outlookAfter(catalogue: DuelCatalogue, view: DuelView, sides: readonly Side[]): TurnOutlook {
  let duel = imagineDuel(catalogue, view, 'forecast')
  let loss = 0
  for (const side of sides) {
    for (const type of ['attack', 'end'] as const) {
      const outcome = apply(catalogue, duel, { type, side })
      if (!outcome.ok) continue
      duel = outcome.state
      loss += damageToHero(outcome.events, view.active)
    }
  }
  return { loss, result: duel.result }
}

export function forecastTurn(catalogue: DuelCatalogue, view: DuelView): TurnOutlook {
  return outlookAfter(catalogue, view, [view.active])
}

/** What the active side's hero takes before it next acts, if the rival plays no card. */
export function forecastRound(catalogue: DuelCatalogue, view: DuelView): TurnOutlook {
  return outlookAfter(catalogue, view, [view.active, rivalOf(view.active)])
}
