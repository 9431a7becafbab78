import { type DuelDamaged, type DuelEvent, kindOf, type Side } from '../../engine/duel'
import type { CueName } from '../../ui/audio/cues'
import { cueFor, type CueTable, eachChild, type Hear, watch } from '../../ui/audio/follow'
import type { DuelModeActor } from './machine'
import type { DuelTableActor } from './table/machine'

const HEAVY_BLOW = 5

function duelBlowOf({ cause, at, amount, haloBroke }: DuelDamaged, seat: Side): CueName {
  if (haloBroke) return 'shatter'
  if (amount === 0) return 'blocked'
  if (cause === 'fatigue') return 'drain'
  if (at.kind === 'hero' && at.side === seat) return 'wound'
  return amount >= HEAVY_BLOW ? 'heavy-hit' : 'hit'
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

export const cueOfDuel = (event: DuelEvent, seat: Side): CueName | null => cueFor(DUEL, event, seat)

function followDuelTable(table: DuelTableActor, hear: Hear): void {
  table.on('shown', ({ event }) => hear(cueOfDuel(event, table.getSnapshot().context.shown.side)))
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
