import {
  type BattleEvent,
  battleEventsIn,
  type Catalogue,
  type Cause,
  type Damaged,
  HERO_ID,
  isPlayable,
  type Pile,
  ruleOf,
} from '../../../engine/climb'
import type { CueName } from '../../../ui/audio/cues'
import { cueFor, type CueTable, eachChild, type Hear, watch } from '../../../ui/audio/follow'
import type { Manner } from '../../../ui/audio/sounds'
import { weightOf } from '../../../ui/table/weight'
import type { BattleActor } from '../battle/machine'
import type { ClimbActor } from '../machine'

/** The degree of the scale past which Vigils and Embers rise no further. */
const OCTAVE = 7

const CARD_ARRIVALS: Readonly<Record<Pile, CueName>> = {
  draw: 'discard',
  hand: 'draw',
  playing: 'play',
  discard: 'discard',
  exhaust: 'burn',
  powers: 'power',
  conjured: 'conjure',
}

function blowOf({ cause, source, unit, lost }: Damaged): CueName {
  if (cause.kind === 'poison') return 'poison'
  if (source === null) return 'drain'
  if (lost === 0) return 'blocked'
  return unit === HERO_ID ? 'wound' : 'hit'
}

function triggerOf(catalogue: Catalogue, cause: Cause): CueName {
  if (cause.kind === 'item') return 'relic'
  const card = cause.kind === 'card' && catalogue.cards.get(cause.id)
  return card && card.held && isPlayable(card) ? 'vigil' : 'shimmer'
}

const BATTLE: CueTable<BattleEvent, Catalogue> = {
  'limit-reached': () => null,
  damaged: blowOf,
  'round-began': 'own-turn',
  'enemy-turn-began': 'their-turn',
  'energy-changed': ({ change }) => (change > 0 ? 'spark' : null),
  'card-moved': ({ card, from, to }, { cards }) => {
    if (to === 'playing' && cards.get(card.card).rarity === 'Rare') return 'rare'
    return from === null ? 'conjure' : to && CARD_ARRIVALS[to]
  },
  'card-changed': 'shimmer',
  reshuffled: 'shuffle',
  'draw-pile-shown': () => null,
  'wheel-changed': ({ how }) => (how === 'shattered' ? 'shatter' : how === 'turned' ? 'ratchet' : 'armour'),
  'spoke-rang': 'spoke',
  'item-used': 'flask',
  'enemy-moved': 'stir',
  'intent-chosen': 'tick',
  'phase-began': 'phase',
  healed: ({ gained }) => (gained > 0 ? 'heal' : null),
  'block-changed': ({ change }) => (change > 0 ? 'guard' : null),
  'armour-changed': ({ change }) => (change > 0 ? 'armour' : 'shatter'),
  'status-changed': ({ status, change, cause }) => {
    if (status === 'embers') return change > 0 ? 'ember' : 'flare'
    if (change < 0) return cause.kind === 'round' ? null : 'shimmer'
    return ruleOf(status).harmful ? 'debuff' : 'buff'
  },
  'poison-changed': ({ added }) => added && 'poisoned',
  'powers-changed': 'tick',
  'modifiers-changed': 'shimmer',
  summoned: 'summon',
  triggered: ({ cause }, catalogue) => triggerOf(catalogue, cause),
  'delayed-changed': 'clock',
  died: 'death',
  'battle-ended': () => null,
}

/** `earlier` is what the same command did before this event. */
function mannerOf(
  catalogue: Catalogue,
  event: BattleEvent,
  cue: CueName | null,
  earlier: () => BattleEvent[],
): Manner {
  if (event.type === 'damaged') {
    const onHero = event.unit === HERO_ID
    const run = earlier().filter((each) => each.type === 'damaged' && (each.unit === HERO_ID) === onHero)
    return { weight: weightOf(event.amount), nth: run.length }
  }
  if (event.type === 'spoke-rang') return { degree: event.spoke * 2 }
  if (event.type === 'status-changed' && cue === 'ember')
    return { degree: Math.min(OCTAVE, event.statuses.embers ?? 0) }
  // A relic always has the same note.
  if (event.type === 'triggered' && event.cause.kind === 'item') return { degree: event.cause.id.length % 5 }
  if (cue === 'vigil')
    return {
      degree: Math.min(OCTAVE, earlier().filter((each) => cueFor(BATTLE, each, catalogue) === cue).length),
    }
  return cue === 'rare' ? { degree: 0 } : {}
}

function followBattle(battle: BattleActor, hear: Hear, command: () => readonly BattleEvent[]): void {
  battle.on('shown', ({ event }) => {
    const { catalogue, lastBlow } = battle.getSnapshot().context
    const events = command()
    const cue = cueFor(BATTLE, event, catalogue)
    hear(
      cue,
      mannerOf(catalogue, event, cue, () => events.slice(0, Math.max(0, events.indexOf(event)))),
    )
    if (event === lastBlow) hear('last-blow', { degree: 0 })
  })
  battle.on('wound-up', () => hear('swing'))
  watch(
    battle,
    ({ context }) => context.held?.instance,
    (held) => hear(held === undefined ? 'lower' : 'lift'),
  )
}

export function followBattles(climb: ClimbActor, hear: Hear, onTurn: () => void): void {
  let events: readonly BattleEvent[] = []
  // The Climb announces a command before its battle shows any of it.
  climb.on('applied', (applied) => (events = battleEventsIn(applied.events)))
  eachChild(
    climb,
    ({ children }) => children.battle,
    (battle) => {
      followBattle(battle, hear, () => events)
      watch(battle, (state) => state.hasTag('ready'), onTurn)
    },
  )
}
