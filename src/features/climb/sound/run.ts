import { endingOf, type GameEvent, type Scene } from '../../../engine/climb'
import type { CueName } from '../../../ui/audio/cues'
import { cueFor, type CueTable, eachChild, type Hear, watch } from '../../../ui/audio/follow'
import type { Place } from '../../../ui/audio/themes'
import type { ClimbActor, ClimbSnapshot } from '../machine'
import { followAntiphons } from './antiphons'
import { followBattles } from './battle'
import { layersIn } from './danger'
import { isBoss, runOnShow } from './shown'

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

function arrivalAt(scene: Scene): CueName | null {
  if (scene.kind === 'ended' && scene.ending.result === 'won') return 'triumph'
  return isBoss(scene) ? null : ARRIVALS[scene.kind]
}

/** `onChange` is told when a battle's danger is to be judged again. `arrives` has the first scene announced. */
export function followClimb(climb: ClimbActor, hear: Hear, onChange: () => void, arrives: boolean): void {
  const arrival = (state: ClimbSnapshot): CueName | null => {
    const run = runOnShow(state)
    return run && arrivalAt(run.scene)
  }
  if (arrives) hear(arrival(climb.getSnapshot()))
  watch(climb, arrival, hear)
  climb.on('refused', () => hear('refusal'))
  climb.on('applied', ({ events }) => events.forEach((event) => hear(cueOfRun(event))))
  followAntiphons(climb, hear)
  followBattles(climb, hear, onChange)

  // A first battle need not wait for the gods' sounds.
  let gods: Promise<void> | undefined
  eachChild(
    climb,
    ({ context: { run } }) => (run && (run.victories > 0 || isBoss(run.scene))) || undefined,
    () => {
      gods ??= import('./gods')
        .then(({ followGods }) => followGods(climb, hear, arrives))
        .catch(() => undefined)
    },
  )
}
