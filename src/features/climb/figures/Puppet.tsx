import { createEffect, createMemo, For, type JSX, Show, untrack } from 'solid-js'
import { type Catalogue, HERO_ID, type UnitId } from '../../../engine/climb'
import { Picture } from '../../../ui/art/Picture'
import { figureOf } from '../../../ui/art/catalogue'
import { sweepAfter } from '../../../ui/kit/sweep'
import { useTransients } from '../../../ui/kit/transient'
import { Fragments } from './Fragments'
import { Joint, Parts, type Strings } from './Joint'
import { deathOf, rigOf } from './cast'
import { fervourOf, type Table } from './fervour'
import type { Moves } from './moves'
import { type Playback, useGesture, useStill } from './performance'
import { cycle } from './pose'
import { fetchSheet, useSheet } from './sheets'
import './Puppet.css'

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

const FEET = 97
const HUSK_MS = 1200
const SMOULDERING: Moves = { idle: cycle(1.8, { fade: 0.45 }) }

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
  const dying = createMemo(() => {
    const last = gesture()
    return death && last?.name === 'fall' ? { death, pace: last.pace } : null
  })
  /** The picture of the phase that has just ended, which breaks off it. */
  const [husks, shed] = useTransients<{ readonly figure: string; readonly pace: number }>(HUSK_MS, sweepAfter)
  playback.onShown((event) => {
    if (event.type === 'phase-began' && event.unit === unit && playback.pace() > 0)
      shed({ figure: figureOf(id, event.phase - 1), pace: playback.pace() })
  })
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
        pivot={[50, rig.heart ?? FEET]}
        side={unit === HERO_ID ? 1 : -1}
        strings={strings}
      >
        <Show when={menacing()}>
          <Joint name="menace" moves={SMOULDERING} pivot={[0, 0]} side={1} strings={strings}>
            <span class="smoulder">{props.flat()}</span>
          </Joint>
        </Show>
        <Show when={sheet()} keyed fallback={<Show when={!dying()}>{props.flat()}</Show>}>
          {(loaded) => <Parts parts={loaded.parts} sheet={loaded} strings={strings} />}
        </Show>
        <Show when={dying()} keyed>
          {(how) => <Fragments {...how} picture={props.flat} />}
        </Show>
        <For each={husks()}>
          {({ figure, pace }) => (
            <Fragments death="shatter" pace={pace} picture={() => <Picture kind="figures" id={figure} />} />
          )}
        </For>
        {props.flat('figure-flash')}
      </Joint>
    </span>
  )
}
