import { For, type JSX } from 'solid-js'
import './Burst.css'
import './blows.css'

/** How many flecks each kind throws. A blow's sparks are one shape, since a flurry has so many. */
const FLECKS = {
  slash: 0,
  smite: 1,
  'last-blow': 2,
  parry: 0,
  ward: 0,
  venom: 7,
  mend: 7,
  boon: 3,
  bane: 3,
  shatter: 12,
  surge: 0,
  embers: 12,
} as const

export type BurstKind = keyof typeof FLECKS

export interface BurstProps {
  readonly kind: BurstKind
  /** That of the blow, which makes it larger. */
  readonly weight?: number
}

export const BURST_MS = 700

/** A moment of light over whatever holds it. Each kind differs in shape and motion as well as in colour. */
export function Burst(props: BurstProps): JSX.Element {
  const flecks = (): number[] => Array.from({ length: FLECKS[props.kind] }, (_, index) => index)
  return (
    <span
      class="burst"
      data-fx={props.kind}
      style={{ '--count': FLECKS[props.kind], '--chance': Math.random(), '--weight': props.weight }}
    >
      <For each={flecks()}>{(index) => <i style={{ '--index': index, '--chance': Math.random() }} />}</For>
    </span>
  )
}
