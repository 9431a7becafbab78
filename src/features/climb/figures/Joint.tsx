import { createEffect, createSignal, For, type JSX, on, Show } from 'solid-js'
import { GESTURES, type Light, type Moves, type Rig } from './moves'
import { type Performance, play, playLoop } from './performance'
import { blend, keyframesOf, transformOf } from './pose'
import { FIGURE_SIDE, type Part, type Piece } from './sheet'
import type { LoadedSheet } from './sheets'

/** What all the joints of a figure follow. */
export interface Strings {
  readonly rig: Rig
  readonly gesture: Performance | null
  readonly menacing: boolean
  readonly fervour: number
  readonly still: boolean
  /** What an idle loop's length is multiplied by. */
  readonly tempo: number
}

const TRAILING_MS = 45
/** How much of its wind-up a menacing figure holds. */
const POISED = 0.8

const percent = (part: number, whole = FIGURE_SIDE): string => `${(part / whole) * 100}%`

interface JointProps {
  readonly name: string
  readonly moves: Moves
  /** As a `transform-origin`. */
  readonly pivot: string
  readonly side: number
  readonly strings: Strings
  readonly children: JSX.Element
}

function Glow(props: { readonly light: Light; readonly fervour: number }): JSX.Element {
  return (
    <i
      class="joint-light"
      style={{
        left: percent(props.light.x - props.light.radius),
        top: percent(props.light.y - props.light.radius),
        width: percent(2 * props.light.radius),
        color: props.light.colour,
        opacity: Math.min(1, props.fervour * 1.7),
        transform: `scale(${0.4 + props.fervour})`,
      }}
    />
  )
}

/** A gesture, the idle loop and a held stance each have an element, so that they add up on the compositor. */
export function Joint(props: JointProps): JSX.Element {
  const [gesturing, setGesturing] = createSignal<HTMLElement>()
  const [idling, setIdling] = createSignal<HTMLElement>()
  createEffect(() => {
    const { idle } = props.moves
    if (idle && !props.strings.still)
      playLoop(idling(), { ...idle, seconds: idle.seconds * props.strings.tempo }, props.side)
  })
  createEffect(
    on(
      () => props.strings.gesture,
      (gesture) => {
        if (gesture === null) return
        const { milliseconds, steps } = GESTURES[gesture.name]
        play(gesturing(), keyframesOf(steps(props.moves), props.side), {
          duration: milliseconds * gesture.pace,
          delay: props.moves.trails ? TRAILING_MS * gesture.pace : 0,
          fill: gesture.name === 'fall' ? 'both' : 'backwards',
        })
      },
      { defer: true },
    ),
  )
  function stance(): string {
    const { windUp, fervent } = props.moves
    const { menacing, fervour } = props.strings
    return transformOf(blend([windUp, menacing ? POISED : 0], [fervent, fervour]), props.side)
  }
  return (
    <span
      ref={setGesturing}
      class="joint"
      data-joint={props.name}
      style={{ 'transform-origin': props.pivot }}
    >
      <span ref={setIdling}>
        <span class="joint-stance" style={{ transform: stance() }}>
          {props.children}
          <Show when={props.moves.light}>
            {(light) => <Glow light={light()} fervour={props.strings.fervour} />}
          </Show>
        </span>
      </span>
    </span>
  )
}

function styleOf({ left, top, width, height, across, down }: Piece, sheet: LoadedSheet): JSX.CSSProperties {
  return {
    left: percent(left),
    top: percent(top),
    width: percent(width),
    height: percent(height),
    'background-image': `url("${sheet.url}")`,
    'background-size': `${percent(sheet.width, width)} ${percent(sheet.height, height)}`,
    // A piece as tall as its sheet has nowhere to slide.
    'background-position': `${percent(across, sheet.width - width)} ${percent(down, sheet.height - height || 1)}`,
  }
}

interface PartsProps {
  readonly parts: readonly Part[]
  readonly sheet: LoadedSheet
  readonly strings: Strings
}

export function Parts(props: PartsProps): JSX.Element {
  return (
    <For each={props.parts}>
      {(part) =>
        'joint' in part ? (
          <Joint
            name={part.joint}
            moves={props.strings.rig.joints?.[part.joint] ?? {}}
            pivot={`${percent(part.x)} ${percent(part.y)}`}
            side={part.side}
            strings={props.strings}
          >
            <Parts {...props} parts={part.parts} />
          </Joint>
        ) : (
          <i style={styleOf(part, props.sheet)} />
        )
      }
    </For>
  )
}
