import { createEffect, createSignal, For, type JSX, onCleanup } from 'solid-js'
import type { Meta, StoryObj } from 'storybook-solidjs-vite'
import { CANTOR } from '../../../../src/features/climb/flourishes/cantor'
import { KINDLER } from '../../../../src/features/climb/flourishes/kindler'
import { measure } from '../../../../src/features/climb/flourishes/measure'
import { prepare } from '../../../../src/features/climb/flourishes/perform'
import type { Table } from '../../../../src/features/climb/flourishes/pieces'
import { RECIPES } from '../../../../src/features/climb/flourishes/recipes'
import { RELICS } from '../../../../src/features/climb/flourishes/relics'
import { SHARED } from '../../../../src/features/climb/flourishes/shared'
import { END } from '../../../../src/features/climb/flourishes/timing'
import { WARDEN } from '../../../../src/features/climb/flourishes/warden'
import { WHEELWRIGHT } from '../../../../src/features/climb/flourishes/wheelwright'
import { sketchedTable } from '../../../../tests/support/flourishes'
import { battle } from '../../../../tests/support/scenario'
import { inRun } from '../../../support/climb'
import { scrubbed } from '../../../support/scrubbed'
import { see } from '../../../support/steps'
import { onPhone } from '../../../support/viewports'

/** The effects of rare cards and of relics. They loop, or with `looping` off stand at any instant. */
export default { title: 'Climb/Flourishes' } satisfies Meta

interface Clock {
  readonly looping: boolean
  readonly seconds: number
}

const CLOCK = { seconds: { control: { type: 'range', min: 0, max: END / 1000, step: 0.01 } } } as const
const LOOP_MS = END + 600
const ENEMIES = ['bone-crawler', 'dark-acolyte']

function Performance(props: {
  readonly id: string
  readonly layer: Element | undefined
  readonly table: (layer: Element) => Table
  readonly clock: Clock
}): JSX.Element {
  createEffect(() => {
    const layer = props.layer
    if (!layer) return
    const play = prepare(layer, props.id, props.table(layer))
    const animations = play(1)
    onCleanup(() => layer.replaceChildren())
    if (props.clock.looping) {
      const timer = setInterval(() => play(1), LOOP_MS)
      onCleanup(() => clearInterval(timer))
      return
    }
    for (const animation of animations) {
      animation.pause()
      animation.currentTime = props.clock.seconds * 1000
    }
  })
  return null
}

const TABLE = inRun(
  () =>
    battle({ hero: 'wheelwright', enemies: ENEMIES, hand: ['falling-portcullis', 'masterpiece', 'strike'] }),
  { shows: '.flourishes' },
)
const [layerOnTable, setLayerOnTable] = createSignal<Element>()

export const AnyRareOrRelic: StoryObj<Clock & { readonly id: string }> = {
  parameters: TABLE.parameters,
  loaders: TABLE.loaders,
  args: { id: 'falling-portcullis', looping: false, seconds: 0.35 },
  argTypes: { id: { control: 'select', options: Object.keys(RECIPES) }, ...CLOCK },
  render: (args, context) => (
    <>
      {TABLE.render?.(args, context)}
      <Performance
        id={args.id}
        layer={layerOnTable()}
        table={(layer) => measure(layer, undefined)}
        clock={args}
      />
    </>
  ),
  async play(context) {
    await TABLE.play?.(context)
    setLayerOnTable(await see('.flourishes'))
    await see('.flourishes > [data-fx]')
  },
}
export const AnyRareOrRelicOnPhone = onPhone(AnyRareOrRelic)

const GROUPS = { SHARED, WARDEN, CANTOR, KINDLER, WHEELWRIGHT, RELICS }
const TILE = { width: 400, height: 225 }

function Tile(props: { readonly id: string; readonly clock: Clock }): JSX.Element {
  const [layer, setLayer] = createSignal<Element>()
  const size = { width: `${TILE.width}px`, height: `${TILE.height}px` }
  return (
    <figure style={{ position: 'relative', isolation: 'isolate', background: 'var(--stone)', ...size }}>
      <div ref={setLayer} class="flourishes" />
      <figcaption>{props.id}</figcaption>
      <Performance id={props.id} layer={layer()} table={() => sketchedTable(TILE)} clock={props.clock} />
    </figure>
  )
}

export const Gallery: StoryObj<Clock & { readonly group: keyof typeof GROUPS }> = {
  args: { group: 'SHARED', looping: false, seconds: 0.4 },
  argTypes: { group: { control: 'select', options: Object.keys(GROUPS) }, ...CLOCK },
  render: (args) => (
    <div style={{ display: 'flex', 'flex-wrap': 'wrap', gap: '4px' }}>
      <For each={Object.keys(GROUPS[args.group])}>{(id) => <Tile id={id} clock={args} />}</For>
    </div>
  ),
}

export const RelicsFireAsABattleOpens = scrubbed(
  inRun(
    () =>
      battle({ hero: 'kindler', enemies: ENEMIES, items: ['tinderbox', 'gilders-brush', 'two-faced-idol'] }),
    {
      shows: '[data-fx=relic]',
    },
  ),
  0.9,
)
