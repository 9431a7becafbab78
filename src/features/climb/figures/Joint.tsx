import { createEffect, createSignal, For, type JSX, on, Show } from 'solid-js'
import { type Light, type Moves, type Rig } from './moves'
import { type Performance, playGesture, playLoop } from './performance'
import { blend, placeOf, type Point, transformOf } from './pose'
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

/** How much of its wind-up a menacing figure holds. */
const POISED = 0.8

const hundredths = (pixels: number): number => (pixels / FIGURE_SIDE) * 100
const length = (pixels: number): string => `${hundredths(pixels)}cqmin`

interface JointProps {
  readonly name: string
  readonly moves: Moves
  readonly pivot: Point
  readonly side: number
  readonly strings: Strings
  readonly children: JSX.Element
}

function Glow(props: { readonly light: Light; readonly fervour: number }): JSX.Element {
  return (
    <i
      class="joint-light"
      style={{
        left: length(props.light.x - props.light.radius),
        top: length(props.light.y - props.light.radius),
        width: length(2 * props.light.radius),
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
        if (gesture) playGesture(gesturing(), gesture, props.moves, props.side)
      },
      { defer: true },
    ),
  )
  // Inherited, it would restyle the inner two with every frame of the outer.
  const origin = (): JSX.CSSProperties => ({ 'transform-origin': placeOf(props.pivot) })
  function stance(): string {
    const { windUp, fervent } = props.moves
    const { menacing, fervour } = props.strings
    return transformOf(blend([windUp, menacing ? POISED : 0], [fervent, fervour]), props.side)
  }
  return (
    <span ref={setGesturing} class="joint" data-joint={props.name} style={origin()}>
      <span ref={setIdling} style={origin()}>
        <span class="joint-stance" style={{ ...origin(), transform: stance() }}>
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
    left: length(left),
    top: length(top),
    width: length(width),
    height: length(height),
    'background-image': `url("${sheet.url}")`,
    'background-size': `${length(sheet.width)} ${length(sheet.height)}`,
    'background-position': `${length(-across)} ${length(-down)}`,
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
            pivot={[hundredths(part.x), hundredths(part.y)]}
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
