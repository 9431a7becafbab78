import { createEffect, createSignal, For, type JSX } from 'solid-js'
import { type DeathName, DEATHS, type Shard } from './deaths'
import { playFall } from './performance'
import { keyframesOf, placeOf } from './pose'

const BREAKING_MS = 800

interface FragmentsProps {
  readonly death: DeathName
  readonly pace: number
  /** Draws the picture that breaks. */
  readonly picture: () => JSX.Element
}

function Fragment(props: FragmentsProps & { readonly shard: Shard }): JSX.Element {
  const [element, setElement] = createSignal<HTMLElement>()
  createEffect(() => playFall(element(), keyframesOf(props.shard.steps, 1), BREAKING_MS * props.pace))
  return (
    <span ref={setElement} class="fragment" style={{ 'transform-origin': placeOf(props.shard.pivot) }}>
      <span style={{ 'clip-path': `polygon(${props.shard.outline.map(placeOf).join()})` }}>
        {props.picture()}
      </span>
    </span>
  )
}

/** A flat picture as it comes apart. */
export function Fragments(props: FragmentsProps): JSX.Element {
  return <For each={DEATHS[props.death]}>{(shard: Shard) => <Fragment {...props} shard={shard} />}</For>
}
