import { type DuelDamaged, type DuelEvent, kindOf, type Side } from '../../engine/duel'
import type { CueName } from '../../ui/audio/cues'
import { cueFor, type CueTable, eachChild, type Hear, heldForTurn, watch } from '../../ui/audio/follow'
import type { Layer } from '../../ui/audio/layers'
import { weightOf } from '../../ui/table/weight'
import type { DuelModeActor } from './machine'
import type { DuelTableActor } from './table/machine'

/** A Duel's numbers are about a third of the Climb's. */
const SCALE = 3
/** The health at which each layer of danger enters. */
const LOW_HEALTH = [7, 3]
/** After these, a run of blows starts over. */
const BEGINNINGS: readonly DuelEvent['type'][] = ['turn-began', 'played', 'invoked', 'attack-began']

function duelBlowOf({ cause, at, amount, haloBroke }: DuelDamaged, seat: Side): CueName {
  if (haloBroke) return 'shatter'
  if (amount === 0) return 'blocked'
  if (cause === 'fatigue') return 'drain'
  return at.kind === 'hero' && at.side === seat ? 'wound' : 'hit'
}

const DUEL: CueTable<DuelEvent, Side> = {
  damaged: duelBlowOf,
  'turn-began': ({ side }, seat) => (side === seat ? 'own-turn' : 'their-turn'),
  drew: 'draw',
  burned: 'burn',
  fatigued: 'debuff',
  played: ({ spell }) => (spell ? 'power' : 'play'),
  invoked: 'power',
  redrew: ({ returned }) => (returned.length > 0 ? 'shuffle' : null),
  laid: 'anvil',
  shifted: 'stir',
  vowed: ({ side }, seat) => (side === seat ? 'spark' : 'tick'),
  arrived: 'summon',
  triggered: 'shimmer',
  'attack-began': 'clock',
  moved: 'step',
  charged: 'swing',
  healed: 'heal',
  changed: ({ cause }) => (cause === 'effect' ? 'buff' : 'tick'),
  died: 'death',
  recalled: ({ burned }) => (burned ? 'burn' : 'undo'),
  'duel-ended': 'last-blow',
}

/** What plays over the music, for the health of the side that is shown. */
export function layersInDuel(mode: DuelModeActor): Layer[] {
  const { table } = mode.getSnapshot().children
  if (table === undefined) return []
  const { players, side, turn, result } = table.getSnapshot().context.shown
  const danger = LOW_HEALTH.filter((low) => players[side].hp <= low).length
  return result === null ? heldForTurn(table, turn, danger) : []
}

function followDuelTable(table: DuelTableActor, hear: Hear): void {
  let blows = 0
  let rung = false
  table.on('shown', ({ event }) => {
    const cue = cueFor(DUEL, event, table.getSnapshot().context.shown.side)
    if (BEGINNINGS.includes(event.type)) blows = 0
    if (event.type === 'damaged') {
      hear(cue, { weight: weightOf(event.amount * SCALE), nth: blows++ })
      if (event.at.kind !== 'hero' || event.hp > 0) return
      rung = true
      hear('last-blow', { degree: 0 })
    } else if (cue !== 'last-blow') hear(cue)
    else if (!rung) hear(cue, { degree: 0 })
  })
  table.on('taken-back', () => hear('undo'))
  table.on('curtain-fell', () => hear('page'))
  watch(
    table,
    ({ context }) => context.held,
    (held) => hear(held === null ? 'lower' : 'lift'),
  )
  // From the state, because a fast-forward shows no events.
  watch(
    table,
    (state): CueName | null => {
      const { match } = state.context
      if (!state.matches({ turn: 'over' })) return null
      return match.duel.result?.winner === match.seat || kindOf(match) === 'two-players'
        ? 'victory'
        : 'defeat'
    },
    hear,
  )
}

export function followDuels(mode: DuelModeActor, hear: Hear): void {
  mode.on('refused', () => hear('refusal'))
  eachChild(
    mode,
    ({ children }) => children.table,
    (table) => followDuelTable(table, hear),
  )
}
