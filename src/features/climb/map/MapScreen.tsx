import {
  createComputed,
  createEffect,
  createMemo,
  createSignal,
  For,
  type JSX,
  on,
  onMount,
  Show,
} from 'solid-js'
import { isSummit, NODE_KINDS, nodesAfter, optionsIn, positionOf, topOf } from '../../../engine/climb'
import { actTitle, bossName, bossRule } from '../../../text/climb/acts'
import { NODE_LEGEND } from '../../../text/climb/nodes'
import { Icon, Picture } from '../../../ui/art/Picture'
import { useArrowKeys } from '../../../ui/input/roving'
import { useCatalogue } from '../../../ui/kit/context'
import { useSize } from '../../../ui/kit/dom'
import { useRun } from '../context/climb'
import { RunScreen } from '../hud/RunScreen'
import { ActChart } from './ActChart'
import { MapUse } from './MapUse'
import './MapScreen.css'

const OPEN_NODES = '[data-node]:enabled'

export function MapScreen(): JSX.Element {
  const { run, command } = useRun()
  const catalogue = useCatalogue()
  const ways = (): string =>
    nodesAfter(run().map, positionOf(run()))
      .map(({ kind }) => NODE_LEGEND[kind].name)
      .join(', ')
  const [using, setUsing] = createSignal<string>()
  // It closes once the consumable is used, though the pouch may hold another like it.
  const items = createMemo(() => run().items)
  createComputed(on(items, () => setUsing(undefined)))
  const [chart, setChart] = createSignal<HTMLElement>()
  const size = useSize(chart)
  // A turned phone would otherwise lose the hero's floor. Its bars change only the height, and must not scroll the map.
  const width = createMemo(() => size().width)
  const showFloor = (): void => document.querySelector(OPEN_NODES)?.scrollIntoView({ block: 'center' })
  onMount(showFloor)
  // The first measure is no turn, and comes after a place has been restored.
  createEffect(on(width, (_, before) => before && showFloor()))
  // A notice takes its room from the foot of the screen, which is where the first floor lies.
  const height = createMemo(() => size().height)
  createEffect(
    on(height, (now, before = 0) => {
      const floor = document.querySelector(OPEN_NODES)
      const hidden =
        (floor?.getBoundingClientRect().bottom ?? 0) - (chart()?.getBoundingClientRect().bottom ?? 0)
      if (hidden > 0 && hidden <= before - now) chart()?.scrollBy(0, before - now)
    }),
  )
  useArrowKeys(OPEN_NODES)
  return (
    <RunScreen
      name="map"
      class="map"
      backdrop={isSummit(catalogue, run().act) ? catalogue.acts.get(run().act).backdrop : 'map'}
      view={items()}
      onMapUse={setUsing}
    >
      <div class="map-layout">
        <div class="map-heading">
          <div class="map-banner">
            <h1 class="flourish">
              <small class="act-title">{actTitle(catalogue, run())}</small>{' '}
              {catalogue.acts.get(run().act).name}
            </h1>
            <p class="lore">
              {run().map.length === topOf(run().map) ? 'There is one way up.' : 'Choose your way up.'}
            </p>
          </div>
          <div class="map-hero">
            <Picture kind="figures" id={run().hero} />
          </div>
        </div>
        <div ref={setChart} class="map-chart" role="group" aria-label={`Ways up: ${ways()}`}>
          <ActChart run={run()} onTravel={({ floor, lane }) => command({ type: 'travel', floor, lane })} />
        </div>
        <figure class="map-boss" data-boss={run().boss.join(' ')}>
          <For each={run().boss}>{(boss) => <Picture kind="figures" id={boss} />}</For>
          <figcaption>
            <small>At the top waits</small> {bossName(catalogue, run())}
          </figcaption>
        </figure>
        <p class="map-rule">{bossRule(catalogue, run())}</p>
        <ul class="map-legend panel" aria-label="Legend">
          <For each={NODE_KINDS}>
            {(kind) => (
              <li>
                <Icon id={`node-${kind}`} /> {NODE_LEGEND[kind].name}
              </li>
            )}
          </For>
        </ul>
      </div>
      <Show when={optionsIn(catalogue, run()).find(({ id }) => id === using())}>
        {(use) => <MapUse use={use()} onClose={() => setUsing(undefined)} />}
      </Show>
    </RunScreen>
  )
}
