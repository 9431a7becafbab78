import { type Accessor, createEffect, createMemo, createSignal, on, onCleanup } from 'solid-js'
import { type BattleEvent, type Catalogue, HERO_ID, type UnitId } from '../../../engine/climb'
import { AIR_TICK_MS } from '../../../ui/art/scenery'
import { playOnce } from '../../../ui/kit/sweep'
import { type GestureName, GESTURES, type Moves } from './moves'
import { isRest, keyframesOf, type Loop } from './pose'

/** The battle's playback. */
export interface Playback {
  readonly onShown: (listener: (event: BattleEvent) => void) => void
  readonly onWindUp: (listener: (unit: UnitId) => void) => void
  readonly pace: () => number
}

export interface Performance {
  readonly name: GestureName
  readonly pace: number
}

/** The gesture that a unit last began. Each new one replaces the last, so that a quick player never waits. */
export function useGesture(
  catalogue: Catalogue,
  playback: Playback,
  unit: UnitId,
  isDead: Accessor<boolean>,
): Accessor<Performance | null> {
  const [gesture, setGesture] = createSignal<Performance | null>(null)
  const begin = (name: GestureName | null): void =>
    void setGesture(name && playback.pace() > 0 ? { name, pace: playback.pace() } : null)
  /** Whom it has hit since it wound up. */
  const struck = new Set<UnitId>()

  function gestureFor(event: BattleEvent): GestureName | null {
    if (event.type === 'enemy-moved') return event.unit === unit ? 'flourish' : null
    if (event.type === 'card-moved' && event.to === 'playing' && unit === HERO_ID) {
      struck.clear()
      return catalogue.cards.get(event.card.card).type === 'Attack' ? null : 'flourish'
    }
    if (event.type !== 'damaged') return null
    if (event.unit === unit) return event.lost > 0 ? 'hurt' : null
    if (event.source !== unit) return null
    if (struck.has(event.unit)) return 'again'
    struck.add(event.unit)
    return null
  }

  playback.onWindUp((attacker) => {
    if (attacker !== unit || isDead()) return
    struck.clear()
    begin('attack')
  })
  playback.onShown((event) => {
    const name = gestureFor(event)
    if (name && !isDead()) begin(name)
  })
  const dead = createMemo(isDead)
  // A death follows the table and not the events, since a hurried playback skips those and Undo takes it back.
  createEffect(on(dead, (fallen) => begin(fallen ? 'fall' : null), { defer: true }))
  return gesture
}

/** Whether motion is reduced, as it changes. */
export function useStill(): Accessor<boolean> {
  const root = document.documentElement
  const [still, setStill] = createSignal(root.hasAttribute('data-still'))
  const observer = new MutationObserver(() => setStill(root.hasAttribute('data-still')))
  observer.observe(root, { attributeFilter: ['data-still'] })
  onCleanup(() => observer.disconnect())
  return still
}

/** Plays until the effect that calls it runs again. */
function untilRerun(animation: Animation | undefined): Animation | undefined {
  onCleanup(() => animation?.cancel())
  return animation
}

/** Stays in its last pose. */
export function playFall(element: Element | undefined, frames: Keyframe[], duration: number): void {
  untilRerun(element?.animate(frames, { duration, fill: 'forwards' }))
}

const TRAILING_MS = 45

export function playGesture(
  element: Element | undefined,
  { name, pace }: Performance,
  moves: Moves,
  side: number,
): void {
  const { milliseconds, steps } = GESTURES[name]
  const own = steps(moves)
  if (own.every(([, pose]) => isRest(pose))) return
  const frames = keyframesOf(own, side)
  if (name === 'fall') return playFall(element, frames, milliseconds * pace)
  const late = moves.trails ? TRAILING_MS : 0
  untilRerun(
    playOnce(
      element,
      frames.map((frame) => [(late + Number(frame.offset) * milliseconds) * pace, frame]),
    ),
  )
}

const TICK_MS = AIR_TICK_MS / 2

/** All idle loops step together, and with the backdrop's air, so that two frames in three have nothing to redraw. */
export function playLoop(element: Element | undefined, { seconds, poses }: Loop, side: number): void {
  const ticks = Math.round((seconds * 1000) / TICK_MS)
  const steps = poses.map((pose, index) => [index / (poses.length - 1), pose, 'linear'] as const)
  const timing = { duration: ticks * TICK_MS, easing: `steps(${ticks})`, iterations: Infinity }
  const animation = untilRerun(element?.animate(keyframesOf(steps, side), timing))
  if (animation) animation.startTime = Math.floor(Number(document.timeline.currentTime) / TICK_MS) * TICK_MS
}
