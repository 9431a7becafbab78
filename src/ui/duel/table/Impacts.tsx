import { createSignal, For, onMount, untrack, type JSX } from 'solid-js'
import { samePlace, type DuelEvent, type Place } from '../../../engine/duel'
import { DUEL_TIMING } from '../../../machines/duel/beats'
import { useAnimate } from '../../kit/motion'
import { useTransients } from '../../kit/transient'
import type { OnShown } from './places'
import './Impacts.css'

interface Impact {
  readonly text: string
  readonly tone: 'harm' | 'mend' | 'gold'
}

function impactOf(event: DuelEvent, at: Place): Impact | null {
  if (event.type === 'burned')
    return at.kind === 'hero' && at.side === event.side ? { text: 'Hand full: burned', tone: 'gold' } : null
  if (!('at' in event) || !samePlace(event.at, at)) return null
  if (event.type === 'healed') return event.gained > 0 ? { text: `+${event.gained}`, tone: 'mend' } : null
  if (event.type === 'triggered') return { text: event.hook, tone: 'gold' }
  if (event.type !== 'damaged') return null
  if (event.amount === 0) return { text: event.haloBroke ? 'Halo' : 'Sheltered', tone: 'gold' }
  return { text: `−${event.amount}${event.cause === 'fatigue' ? ' fatigue' : ''}`, tone: 'harm' }
}

function Floating(props: { readonly impact: Impact }): JSX.Element {
  const animate = useAnimate()
  const [label, setLabel] = createSignal<HTMLElement>()
  onMount(() =>
    animate(
      label(),
      { opacity: [1, 1, 0], transform: ['scale(1.3)', 'translateY(-1.2rem)', 'translateY(-2rem)'] },
      { duration: DUEL_TIMING.float },
    ),
  )
  return (
    <b ref={setLabel} class="impact" data-fx="number" data-tone={props.impact.tone}>
      {props.impact.text}
    </b>
  )
}

/** The white flash and the floating numbers of whatever lands on a place. */
export function Impacts(props: { readonly at: Place; readonly onShown: OnShown }): JSX.Element {
  const animate = useAnimate()
  const [flash, setFlash] = createSignal<HTMLElement>()
  const [impacts, add] = useTransients<Impact>(DUEL_TIMING.float * 1000)
  const onShown = untrack(() => props.onShown)
  onShown((event) => {
    const impact = impactOf(event, props.at)
    if (impact !== null) add(impact)
    if (impact !== null && event.type === 'damaged')
      animate(flash(), { opacity: [0.85, 0] }, { duration: DUEL_TIMING.flash })
  })
  return (
    <span class="impacts" aria-hidden="true">
      <i ref={setFlash} data-fx="flash" />
      <For each={impacts()}>{(impact) => <Floating impact={impact} />}</For>
    </span>
  )
}
