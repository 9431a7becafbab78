import { artUrl } from '../../../ui/art/catalogue'
import type { Point } from '../../../ui/input/drag-machine'
import { mayFlash } from '../../../ui/kit/motion'
import { playOnce } from '../../../ui/kit/sweep'
import { centreOf } from '../../../ui/table/Flyers'
import { pass } from './passing'
import './firing.css'

/** Relics that fire together go one after another. */
const GAP_MS = 90
/** However often a relic fires, it lights fewer than three times a second. */
const REST_MS = 400
/** How long a new screen has to fade in and lay out its relics, before one fires. */
export const ARRIVAL_MS = 350

/** Gives the selector of what a relic affects, once the frame's events are all known. Null only lights it. */
type Aim = () => string | null

const waiting = new Map<string, { readonly aim: Aim; readonly pace: number }>()
const firedAt = new Map<string, number>()

/** Measures, and returns what starts the effect. */
function prepare(item: string, aimed: string | null, pace: number, turn: number): (() => void) | undefined {
  // A relic that the shelf has no room for is behind the count of those left out.
  const source =
    document.querySelector(`.hud-relics [data-item="${item}"]`) ??
    document.querySelector('.hud-relics > button')
  const hud = source?.closest('.hud')
  if (!source || !hud) return undefined
  const corner = hud.getBoundingClientRect()
  const target = aimed === null ? null : document.querySelector(aimed)
  const [from, to] = [centreOf(source), target && centreOf(target)]
  const when = (time: number): number => (turn * GAP_MS + time) * pace
  const pose = ({ x, y }: Point, scale: number, opacity = 1): Keyframe => ({
    transform: `translate(${x - corner.x}px, ${y - corner.y}px) translate(-50%, -50%) scale(${scale})`,
    opacity,
  })

  return () => {
    playOnce(source, [
      [0, { scale: 1 }],
      [when(0), { scale: 1 }],
      [when(120), { scale: 1.35 }],
      [when(450), { scale: 1 }],
    ])
    if (mayFlash()) {
      const light = document.createElement('i')
      light.dataset.fx = 'relic-light'
      pass(hud, light, [
        [when(0), pose(from, 0.8)],
        [when(200), pose(from, 1.7)],
        [when(600), pose(from, 1.9, 0)],
      ])
    }
    if (!to) return
    const likeness = Object.assign(new Image(), { src: artUrl('items', item) ?? '', alt: '' })
    likeness.dataset.fx = 'relic'
    pass(hud, likeness, [
      [when(0), pose(from, 0.7)],
      [when(120), { ...pose({ x: from.x, y: from.y + 30 }, 1.1), easing: 'ease-in' }],
      [when(380), pose(to, 0.8)],
      [when(480), pose(to, 1.5, 0)],
    ])
  }
}

function fireWaiting(): void {
  const starts = [...waiting].map(([item, { aim, pace }], turn) => prepare(item, aim(), pace, turn))
  waiting.clear()
  for (const start of starts) start?.()
}

/** Lights a relic on the shelf, and sends its likeness to what it affects. Measuring waits for the next frame. */
export function fireRelic(item: string, aim: Aim, pace: number): void {
  const now = performance.now()
  if (pace === 0 || document.hidden || now - (firedAt.get(item) ?? -Infinity) < REST_MS) return
  firedAt.set(item, now)
  if (waiting.size === 0) requestAnimationFrame(fireWaiting)
  waiting.set(item, { aim, pace })
}
