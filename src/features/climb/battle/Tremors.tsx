import { For, type JSX } from 'solid-js'
import { type BattleEvent, HERO_ID } from '../../../engine/climb'
import { mayFlash, mayShake } from '../../../ui/kit/motion'
import { type Moment, playOnce, sweepAfter } from '../../../ui/kit/sweep'
import { useTransients } from '../../../ui/kit/transient'
import { weightOfBlow } from './blows'
import { useStage } from './stage'
import './Tremors.css'

/** Everyday blows leave the table still, so that the ones that shake it are felt. */
const LEAST_WEIGHT = 0.3
/** A wound this deep reddens the hero's side of the screen. */
const GRIEVOUS = 10
const WOUND_MS = 450
const HUSH_MS = 900
const JOLTS = [
  [-1, 0.4],
  [0.8, -0.5],
  [-0.6, -0.3],
  [0.45, 0.25],
  [-0.2, -0.1],
  [0, 0],
] as const

/** The table jumps from one whole pixel to another: most frames then have nothing to move, and none is resampled. */
function shakeOf(force: number): Moment[] {
  return JOLTS.map((jolt, index) => {
    const translate = jolt.map((reach) => `round(${reach * 1.7 * force ** 1.5}rem, 1px)`).join(' ')
    return [index * (30 + 40 * force), { translate, easing: 'step-end' }]
  })
}

/** How hard an event shakes the table, from 0 to 1. */
function forceOf(event: BattleEvent, isLastBlow: boolean): number {
  if (event.type === 'phase-began') return 0.8
  if (event.type !== 'damaged' || event.lost === 0) return 0
  if (isLastBlow) return Math.max(0.55, weightOfBlow(event))
  return event.cause.kind === 'poison' ? 0 : weightOfBlow(event)
}

/** What a blow does to the whole table. The hand keeps still, so that the next card is where it was. */
export function Tremors(props: { readonly field: HTMLElement | undefined }): JSX.Element {
  const stage = useStage()
  let shaking = { force: 0, until: 0 }
  const [wounds, addWound] = useTransients<BattleEvent>(WOUND_MS)
  const [hushes, addHush] = useTransients<BattleEvent>(HUSH_MS, sweepAfter)

  function shake(force: number): void {
    // The blows of a flurry share a shake, unless one is harder.
    if (force < LEAST_WEIGHT || (force <= shaking.force && performance.now() < shaking.until)) return
    const jolts = shakeOf(force)
    shaking = { force, until: performance.now() + (jolts.at(-1)?.[0] ?? 0) }
    playOnce(props.field, jolts)
  }

  stage.onShown((event) => {
    if (stage.pace() === 0) return
    if (mayShake()) shake(forceOf(event, stage.isLastBlow(event)))
    if (!mayFlash() || event.type !== 'damaged') return
    if (stage.isLastBlow(event)) addHush(event)
    else if (event.unit === HERO_ID && event.lost >= GRIEVOUS && wounds().length === 0) addWound(event)
  })
  return (
    <>
      <For each={wounds()}>{() => <i class="wound" data-fx="wound" />}</For>
      <For each={hushes()}>{() => <i class="hush" data-fx="hush" />}</For>
    </>
  )
}
