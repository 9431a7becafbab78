import { For, Show, type JSX } from 'solid-js'
import { AIR_TICK_MS, SCENERY, SIDE_WIDTH, type Accent, type Scenery } from './scenery'
import './Backdrop.css'

// A table of its own: the title screen shows a backdrop, and must not load the whole catalogue for it.
const FILES = import.meta.glob<string>('./{backdrops,scenery}/*.avif', {
  base: '../../../assets',
  eager: true,
  import: 'default',
})

const SCENES: Readonly<Partial<Record<string, Scenery>>> = SCENERY
const MOTES = [0, 1, 2, 3, 4, 5, 6, 7]

const placed = ([x, y, width, height]: Accent[1]): JSX.CSSProperties => ({
  '--x': x,
  '--y': y,
  '--width': width,
  '--height': height,
})

/** Multiples of these irrational steps spread over a box evenly, without forming rows. */
function mote([x, y, width, height]: Scenery['motes'], index: number): JSX.CSSProperties {
  const size = 12 + (index % 3) * 5
  const box = [x + ((index * 0.618) % 1) * width, y + ((index * 0.414) % 1) * height, size, size] as const
  return { ...placed(box), '--index': index }
}

/** Figures keep to the same tick, so that one frame serves both. */
function fallInStep({ target }: { readonly target: Element }): void {
  if (!target.classList.contains('air')) return
  for (const animation of target.getAnimations())
    animation.startTime = Math.floor(Number(document.timeline.currentTime) / AIR_TICK_MS) * AIR_TICK_MS
}

function Layer(props: {
  readonly file: string
  readonly class: string
  readonly style?: JSX.CSSProperties
}): JSX.Element {
  return (
    <Show when={FILES[`./${props.file}.avif`]}>
      {(src) => <img class={props.class} style={props.style} src={src()} alt="" />}
    </Show>
  )
}

/** A far picture, the near ones at its sides, and the light and dust that move in front of them. */
export function Backdrop(props: {
  readonly id: string
  readonly farOnly?: boolean
  readonly children?: JSX.Element
}): JSX.Element {
  const sides = (): string => `scenery/${props.id.replace(/-\d$/, '')}`
  return (
    <div
      class="backdrop"
      data-backdrop={props.id}
      aria-hidden="true"
      onAnimationStart={fallInStep}
      style={{ '--side': SIDE_WIDTH, color: SCENES[props.id]?.light }}
    >
      <Layer class="backdrop-far" file={`backdrops/${props.id}`} />
      <Show when={!props.farOnly}>
        <Layer class="backdrop-left" file={`${sides()}-left`} />
        <Layer class="backdrop-right" file={`${sides()}-right`} />
      </Show>
      <Show when={!props.farOnly && SCENES[props.id]}>
        {(scene) => (
          <>
            <For each={scene().accents}>
              {([kind, box, color], index) =>
                kind === 'adrift' ? (
                  <Layer class="air air-adrift" style={placed(box)} file={`scenery/${props.id}-adrift`} />
                ) : (
                  <i class={`air air-${kind}`} style={{ ...placed(box), '--index': index(), color }} />
                )
              }
            </For>
            <For each={MOTES}>{(index) => <i class="air air-mote" style={mote(scene().motes, index)} />}</For>
          </>
        )}
      </Show>
      {props.children}
    </div>
  )
}
