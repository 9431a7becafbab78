import { endingOf, type GameEvent, type Run, type Scene } from '../../../engine/climb'
import type { CueName } from '../../../ui/audio/cues'
import { cueFor, type CueTable, type Hear, watch } from '../../../ui/audio/follow'
import type { Place } from '../../../ui/audio/themes'
import { godOf } from '../context/gods'
import type { ClimbActor, ClimbSnapshot } from '../machine'
import { followAntiphons } from './antiphons'
import { followBattles } from './battle'
import { callOf } from './calls'
import { layersIn } from './danger'

const RUN: CueTable<Exclude<GameEvent, { type: 'battle' }>, undefined> = {
  bestowed: () => null,
  'gold-changed': ({ change }) => (change > 0 ? 'coins' : 'pay'),
  'health-changed': ({ change }) => (change >= 0 ? 'heal' : 'wound'),
  'max-health-changed': ({ change }) => (change > 0 ? 'buff' : 'debuff'),
  'card-gained': 'new-card',
  'card-upgraded': 'anvil',
  'card-enchanted': 'shimmer',
  'boss-changed': 'phase',
  'map-changed': 'shimmer',
  'offering-made': 'burn',
  'card-removed': 'burn',
  'item-gained': 'prize',
  'item-lost': 'lower',
  'pouch-full': 'refusal',
  'table-reset': ({ reason }) => (reason === 'undo' ? 'undo' : 'shuffle'),
}

/** A battle's own events are heard later, as playback shows them. */
function cueOfRun(event: GameEvent): CueName | null {
  return event.type === 'battle' ? null : cueFor(RUN, event, undefined)
}

/** The run as the screen has it: a battle and a victory stay up for a while after the run has moved on. */
function runOnShow(climb: ClimbSnapshot): Run | null {
  if (!climb.matches('run')) return null
  const { battle, reward } = climb.children
  return (battle ?? reward)?.getSnapshot().context.run ?? climb.context.run
}

function isBoss(scene: Scene): boolean {
  return scene.kind === 'battle' && scene.engagement.tier === 'boss'
}

/** Whose music plays. A defeat has none. */
export function placeInClimb(climb: ClimbSnapshot): Place | null {
  const run = runOnShow(climb)
  if (run === null) return { kind: 'title' }
  const { scene, act } = run
  const ending = endingOf(run)
  if (ending !== null) return ending.result === 'won' ? { kind: 'title' } : null
  if (scene.kind === 'shop' || scene.kind === 'campfire') return { kind: scene.kind }
  const kind = scene.kind !== 'battle' ? 'act' : isBoss(scene) ? 'boss' : 'battle'
  const { battle } = climb.children
  return { kind, act, music: climb.context.catalogue.acts.get(act).music, layers: battle && layersIn(battle) }
}

const ARRIVALS: Readonly<Record<Scene['kind'], CueName>> = {
  narration: 'page',
  blessing: 'omen',
  draft: 'omen',
  boon: 'omen',
  map: 'step',
  battle: 'battle',
  victory: 'victory',
  portal: 'portal',
  treasure: 'omen',
  campfire: 'burn',
  shop: 'door',
  event: 'omen',
  ended: 'defeat',
}

function arrivalAt(scene: Scene): CueName {
  if (scene.kind === 'ended' && scene.ending.result === 'won') return 'triumph'
  return isBoss(scene) ? 'boss' : ARRIVALS[scene.kind]
}

function arrive(run: Run, hear: Hear): void {
  const { scene } = run
  const cue = arrivalAt(scene)
  const god = godOf(run)
  // A god makes its entrance once, and not when a save is opened in the middle of the fight.
  if (scene.kind === 'battle' && (scene.battle.round > 1 || scene.battle.plays > 0)) hear('battle')
  else if (god && cue === 'boss') hear(cue, callOf(god, cue))
  else if (god && cue === 'victory') hear('freed', callOf(god, 'freed'))
  else hear(cue)
}

/** `onChange` is told when a battle's danger is to be judged again. `arrives` has the first scene announced. */
export function followClimb(climb: ClimbActor, hear: Hear, onChange: () => void, arrives: boolean): void {
  const arrival = (state: ClimbSnapshot): CueName | null => {
    const run = runOnShow(state)
    return run && arrivalAt(run.scene)
  }
  const announce = (): void => {
    const run = runOnShow(climb.getSnapshot())
    if (run) arrive(run, hear)
  }
  if (arrives) announce()
  watch(climb, arrival, announce)
  climb.on('refused', () => hear('refusal'))
  climb.on('applied', ({ events }) => events.forEach((event) => hear(cueOfRun(event))))
  followAntiphons(climb, hear)
  followBattles(climb, hear, onChange)
}
