import { createEffect, createMemo, createSignal, For, type JSX, Show, untrack } from 'solid-js'
import { type Catalogue, HERO_ID, type UnitId } from '../../../engine/climb'
import { Joint, Parts, type Strings } from './Joint'
import { deathOf, rigOf } from './cast'
import { DEATHS, type Shard } from './deaths'
import { fervourOf, type Table } from './fervour'
import { play, type Playback, useGesture, useStill } from './performance'
import { keyframesOf } from './pose'
import { fetchSheet, useSheet } from './sheets'

export interface PuppetProps {
  readonly catalogue: Catalogue
  readonly playback: Playback
  readonly unit: UnitId
  /** The hero's id or the enemy's. */
  readonly id: string
  /** The id of its picture, and of the one that its next phase would have. */
  readonly figure: string
  readonly nextFigure: string
  /** Draws that picture whole. */
  readonly flat: (className?: string) => JSX.Element
  readonly dead: boolean
  readonly menacing: boolean
  /** Only for the hero. */
  readonly table?: Table
}

const DEATH_MS = 800
const FEET = 97

function Fragment(props: {
  readonly shard: Shard
  readonly pace: number
  readonly children: JSX.Element
}): JSX.Element {
  const [element, setElement] = createSignal<HTMLElement>()
  const place = ([x, y]: Shard['pivot']): string => `${x}% ${y}%`
  createEffect(() =>
    play(element(), keyframesOf(props.shard.steps, 1), { duration: DEATH_MS * props.pace, fill: 'forwards' }),
  )
  return (
    <span ref={setElement} class="fragment" style={{ 'transform-origin': place(props.shard.pivot) }}>
      <span style={{ 'clip-path': `polygon(${props.shard.outline.map(place).join()})` }}>
        {props.children}
      </span>
    </span>
  )
}

/** A figure that moves: by its joints once their pictures have come, and otherwise all of a piece. */
export function Puppet(props: PuppetProps): JSX.Element {
  const { catalogue, playback, unit, id } = untrack(() => ({ ...props }))
  const [rig, death] = [rigOf(id), deathOf(id)]
  const sheet = useSheet(() => props.figure)
  createEffect(() => sheet() && void fetchSheet(props.nextFigure))
  const gesture = useGesture(catalogue, playback, unit, () => props.dead)
  const still = useStill()
  const fervour = createMemo(() => (props.table ? fervourOf(catalogue, id, props.table) : 0))
  const menacing = createMemo(() => props.menacing)
  const dying = createMemo(() => (death && gesture()?.name === 'fall' ? gesture() : null))
  const strings: Strings = {
    rig,
    // Twins would otherwise move as one.
    tempo: death ? 0.9 + (unit % 3) * 0.11 : 1,
    get gesture() {
      return dying() ? null : gesture()
    },
    get menacing() {
      return menacing()
    },
    get fervour() {
      return fervour()
    },
    get still() {
      return still() || dying() !== null
    },
  }
  return (
    <span class="puppet" data-jointed={sheet() ? '' : undefined}>
      <Joint
        name="whole"
        moves={rig.whole}
        pivot={`50% ${rig.heart ?? FEET}%`}
        side={unit === HERO_ID ? 1 : -1}
        strings={strings}
      >
        <Show when={menacing()}>
          <span class="menace">{props.flat()}</span>
        </Show>
        <Show when={sheet()} keyed fallback={<Show when={!dying()}>{props.flat()}</Show>}>
          {(loaded) => <Parts parts={loaded.parts} sheet={loaded} strings={strings} />}
        </Show>
        <Show when={dying()} keyed>
          {({ pace }) => (
            <For each={death ? DEATHS[death] : []}>
              {(shard: Shard) => (
                <Fragment shard={shard} pace={pace}>
                  {props.flat()}
                </Fragment>
              )}
            </For>
          )}
        </Show>
        {props.flat('figure-flash')}
      </Joint>
    </span>
  )
}
