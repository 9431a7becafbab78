import { createEffect, createMemo, createSignal, For, Index, type JSX, on, Show } from 'solid-js'
import type { UnitView } from '../../../engine/climb'
import { TERMS } from '../../../text/climb/glossary'
import { Icon, Picture } from '../../../ui/art/Picture'
import { tip } from '../../../ui/kit/Tooltip'
import { flag } from '../../../ui/kit/dom'
import { playOnce } from '../../../ui/kit/sweep'
import type { Mark } from './marks'
import './Vitals.css'

interface VitalsProps {
  readonly unit: UnitView
  readonly name: string
  readonly marks: readonly Mark[]
  /** Health that the play being aimed would take. */
  readonly doomed: number
  /** The healths at which a new phase begins. */
  readonly notches: readonly number[]
}

const LINGER_MS = 340

const SHIELDS = { Block: 'block', Armour: 'armour' } as const

function Shield(props: { readonly term: 'Block' | 'Armour'; readonly amount: number }): JSX.Element {
  return (
    <Show when={props.amount > 0}>
      <span
        class="shield"
        data-shield={SHIELDS[props.term]}
        {...tip(`${props.term} ${props.amount}`, TERMS[props.term === 'Block' ? 'block' : 'armour'].meaning)}
      >
        <Icon id={SHIELDS[props.term]} />
        <b>{props.amount}</b>
      </span>
    </Show>
  )
}

export function Marks(props: { readonly marks: readonly Mark[] }): JSX.Element {
  return (
    <Index each={props.marks}>
      {(mark) => (
        <span
          class="mark"
          data-status={mark().icon}
          data-art={mark().art}
          data-spent={flag(mark().spent)}
          {...tip(mark().title, mark().text)}
        >
          <Picture kind={mark().art ?? 'icons'} id={mark().icon} class="icon" />
          {mark().value}
        </span>
      )}
    </Index>
  )
}

/** The health just lost, which lingers on the bar and then drains. The blows of a flurry add to it. */
function Trail(props: { readonly share: number }): JSX.Element {
  const [element, setElement] = createSignal<HTMLElement>()
  const share = createMemo(() => props.share)
  let lingering = { from: 0, until: 0 }
  createEffect(
    on(share, (now, before) => {
      if (before === undefined) return
      const from = now < before && performance.now() < lingering.until ? lingering.from : before
      lingering = { from, until: performance.now() + LINGER_MS }
      playOnce(element(), [
        [0, { scale: `${from} 1` }],
        [LINGER_MS, { scale: `${from} 1` }],
        [2 * LINGER_MS, { scale: `${now} 1` }],
      ])
    }),
  )
  return <i ref={setElement} class="bar-trail" style={{ scale: `${share()} 1` }} />
}

/** A unit's health bar, Block, Armour and statuses. */
export function Vitals(props: VitalsProps): JSX.Element {
  const share = (health: number): number => health / props.unit.maxHp
  return (
    <span class="vitals">
      <span class="vitals-name">{props.name}</span>
      <span
        class="bar"
        classList={{ shielded: props.unit.block + props.unit.armour > 0 }}
        data-guarded={flag(props.unit.block > 0)}
        {...tip(props.name || 'You', `${props.unit.hp} of ${props.unit.maxHp} health`)}
      >
        <Trail share={share(props.unit.hp)} />
        <i class="bar-fill" style={{ scale: `${share(props.unit.hp - props.doomed)} 1` }} />
        <For each={props.notches}>
          {(health) => <i class="bar-notch" style={{ left: `${share(health) * 100}%` }} />}
        </For>
        <b>
          {props.unit.hp}
          <span class="bar-most">/{props.unit.maxHp}</span>
        </b>
        <Shield term="Block" amount={props.unit.block} />
        <Shield term="Armour" amount={props.unit.armour} />
      </span>
      <span class="vitals-row">
        <Marks marks={props.marks} />
      </span>
    </span>
  )
}
