import { createEffect, createMemo, createSignal, type JSX, on, onCleanup, Show } from 'solid-js'
import { flag } from '../../../ui/kit/dom'
import { type Moment, playOnce, sweepAfter } from '../../../ui/kit/sweep'
import { HEAVY, weightOf } from '../../../ui/table/weight'
import { type Chain, NO_CHAIN } from './blows'
import './ChainCount.css'

/** Two Strikes are no chain. */
const LEAST_HITS = 3
/** A turn's damage feels as heavy as a blow of this share of it. */
const SHARE = 1 / 3
const SHOWN_MS = 1700

/** It jumps to a size that grows with the damage, tilted a little to each side in turn, and fades in a lull. */
function jumpOf({ hits, damage }: Chain): Moment[] {
  const size = 1 + 0.45 * weightOf(damage * SHARE)
  const pose = (scale: number, tilt: number, opacity = 1): Keyframe => ({
    transform: `scale(${scale}) rotate(${tilt}deg)`,
    opacity,
  })
  return [
    [0, pose(size * 1.22, hits % 2 === 0 ? 4 : -4)],
    [170, pose(size, 0)],
    [SHOWN_MS - 300, pose(size, 0)],
    [SHOWN_MS, pose(size * 1.08, 0, 0)],
  ]
}

/** Counts the turn's hits and their damage as they land, `aside` if the middle of the table is taken. The log says the same for a screen reader. */
export function ChainCount(props: { readonly chain: Chain | null; readonly aside: boolean }): JSX.Element {
  const [element, setElement] = createSignal<HTMLElement>()
  const [counted, setCounted] = createSignal<Chain | null>(null)
  const chain = createMemo(() => props.chain ?? NO_CHAIN)
  createEffect(
    on(chain, (now, before = now) => {
      if (now.hits >= LEAST_HITS && now.hits > before.hits) setCounted(now)
      // Undo has taken some back. At a turn's end the total is left to fade.
      else if (props.chain !== null) setCounted(null)
    }),
  )
  createEffect(() => {
    const shown = counted()
    if (shown === null) return
    playOnce(element(), jumpOf(shown))
    onCleanup(sweepAfter(SHOWN_MS, () => setCounted(null)))
  })
  return (
    <Show when={counted()}>
      {(shown) => (
        <p
          ref={setElement}
          class="chain"
          classList={{ aside: props.aside }}
          data-fx="chain"
          data-heavy={flag(weightOf(shown().damage * SHARE) >= HEAVY)}
          aria-hidden="true"
          translate="no"
        >
          <b>{shown().damage}</b>
          <small>{shown().hits} hits</small>
        </p>
      )}
    </Show>
  )
}
