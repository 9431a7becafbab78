import { createSignal, For, type JSX, onMount, untrack } from 'solid-js'
import {
  type DuelCatalogue,
  type DuelEvent,
  heroAt,
  type Place,
  samePlace,
  type Side,
  sourceOf,
} from '../../../../engine/duel'
import { useCatalogue } from '../../../../ui/kit/context'
import { mayFlash, useAnimate } from '../../../../ui/kit/motion'
import { sweepAfter } from '../../../../ui/kit/sweep'
import { useTransients } from '../../../../ui/kit/transient'
import { Burst, BURST_MS, type BurstKind, type BurstProps } from '../../../../ui/table/Burst'
import { BLOW_TIMING } from '../../../../ui/table/timing'
import { weightOf } from '../../../../ui/table/weight'
import type { OnShown } from './places'
import './Impacts.css'

interface Impact {
  readonly text: string
  readonly tone: 'harm' | 'mend' | 'gold'
  readonly burst: BurstKind | null
  readonly weight?: number
}

/** A duel's numbers are about this many times smaller than the Climb's. */
const TO_CLIMB_DAMAGE = 4

function impactOf(catalogue: DuelCatalogue, event: DuelEvent, at: Place): Impact | null {
  const onHero = (side: Side, text: string): Impact | null =>
    samePlace(at, heroAt(side)) ? { text, tone: 'gold', burst: null } : null
  if (event.type === 'burned') return onHero(event.side, 'Hand full: burned')
  if (event.type === 'redrew' && event.returned.length > 0)
    return onHero(event.side, `${event.returned.length} put back`)
  if (!('at' in event) || !samePlace(event.at, at)) return null
  switch (event.type) {
    case 'arrived':
    case 'laid':
      return { text: '', tone: 'gold', burst: 'surge' }
    case 'changed':
      return event.cause === 'effect'
        ? { text: `${event.creature.attack}/${event.creature.hp}`, tone: 'gold', burst: 'surge' }
        : null
    case 'died':
      return { text: '', tone: 'harm', burst: 'shatter' }
    case 'healed':
      return event.gained > 0 ? { text: `+${event.gained}`, tone: 'mend', burst: 'mend' } : null
    case 'triggered': {
      const source = sourceOf(catalogue, event.source.card)
      const isCreature = 'type' in source && source.type === 'Creature'
      return { text: isCreature ? event.hook : source.name, tone: 'gold', burst: null }
    }
    case 'damaged': {
      const { amount, cause, haloBroke } = event
      if (amount === 0) return { text: haloBroke ? 'Halo' : 'Sheltered', tone: 'gold', burst: 'parry' }
      const burst = cause === 'effect' || cause === 'fatigue' ? 'embers' : 'slash'
      return {
        text: `−${amount}${cause === 'fatigue' ? ' fatigue' : ''}`,
        tone: 'harm',
        burst,
        weight: weightOf(amount * TO_CLIMB_DAMAGE),
      }
    }
    default:
      return null
  }
}

function Floating(props: { readonly impact: Impact }): JSX.Element {
  const animate = useAnimate()
  const [label, setLabel] = createSignal<HTMLElement>()
  onMount(() =>
    animate(
      label(),
      {
        opacity: [1, 1, 1, 0],
        transform: ['scale(1.8)', 'scale(1)', 'translateY(-1rem)', 'translateY(-2rem)'],
      },
      { duration: BLOW_TIMING.float, times: [0, 0.2, 0.7, 1] },
    ),
  )
  return (
    <b
      ref={setLabel}
      class="impact"
      data-fx="number"
      data-tone={props.impact.tone}
      style={{ '--weight': props.impact.weight }}
    >
      {props.impact.text}
    </b>
  )
}

/** The white flash, the burst and the floating number of whatever lands on a place. */
export function Impacts(props: { readonly at: Place; readonly onShown: OnShown }): JSX.Element {
  const animate = useAnimate()
  const { duel } = useCatalogue()
  const [flash, setFlash] = createSignal<HTMLElement>()
  const [impacts, add] = useTransients<Impact>(BLOW_TIMING.float * 1000)
  const [bursts, addBurst] = useTransients<BurstProps>(BURST_MS, sweepAfter)
  const onShown = untrack(() => props.onShown)
  onShown((event) => {
    const impact = impactOf(duel, event, props.at)
    if (impact === null) return
    if (impact.text !== '') add(impact)
    if (impact.burst !== null) addBurst({ kind: impact.burst, weight: impact.weight })
    if (event.type === 'damaged' && mayFlash())
      animate(flash(), { opacity: [0.85, 0] }, { duration: BLOW_TIMING.flash })
  })
  return (
    <span class="impacts" aria-hidden="true">
      <i ref={setFlash} data-fx="flash" />
      <For each={bursts()}>{(burst) => <Burst {...burst} />}</For>
      <For each={impacts()}>{(impact) => <Floating impact={impact} />}</For>
    </span>
  )
}
