import { createMemo, For, Show, type JSX } from 'solid-js'
import {
  BOSS_FLOOR,
  LANES,
  nodeAt,
  nodesAfter,
  positionOf,
  type MapNode,
  type NodeKind,
  type Run,
} from '../../engine'
import { Icon } from '../art/Picture'
import { flag } from '../kit/dom'
import { tip } from '../kit/Tooltip'
import './ActChart.css'

export const NODE_LEGEND: Readonly<Record<NodeKind, { name: string; text: string }>> = {
  battle: { name: 'Battle', text: 'Win it for gold, a consumable or a card.' },
  elite: { name: 'Elite', text: 'A hard battle, for a relic or better cards.' },
  event: { name: 'Event', text: 'A meeting, and a choice.' },
  shop: { name: 'Shop', text: 'Buy cards and items, or be rid of a card.' },
  campfire: { name: 'Campfire', text: 'Rest, or upgrade a card.' },
  treasure: { name: 'Treasure', text: 'A relic, and some gold.' },
  boss: { name: 'Boss', text: 'The god of this temple.' },
}

/** Floors' worth of extra room under the boss. */
const SUMMIT = 0.7

/** In hundredths of the chart. Nodes stray a little from the grid, the same way each time. */
function spot({ floor, lane, kind }: MapNode): { x: number; y: number } {
  const stray = kind === 'boss' ? 0 : (((floor * 7 + lane * 3) % 5) - 2) * 0.045
  const level = kind === 'boss' ? floor + SUMMIT / 2 : floor
  return { x: ((lane + 0.5 + stray) / LANES) * 100, y: 100 - ((level - 0.5) / (BOSS_FLOOR + SUMMIT)) * 100 }
}

interface ActChartProps {
  readonly run: Run
  /** Without it the chart is only to be looked at. */
  readonly onTravel?: (node: MapNode) => void
}

export function ActChart(props: ActChartProps): JSX.Element {
  const map = createMemo(() => props.run.map)
  const here = createMemo(() => positionOf(props.run))
  const next = createMemo(() => nodesAfter(map(), here()))
  const visited = (node: MapNode): boolean =>
    nodeAt(
      props.run.trail.filter(({ act }) => act === props.run.act),
      node.floor,
      node.lane,
    ) !== undefined
  const ahead = createMemo(() => {
    const reachable = new Set(next())
    for (const node of reachable) for (const after of nodesAfter(map(), node)) reachable.add(after)
    return reachable
  })
  const standing = (node: MapNode): string =>
    visited(node) ? 'visited' : next().includes(node) ? 'next' : ahead().has(node) ? 'ahead' : 'passed'
  const isHere = (node: MapNode): boolean => node.floor === here()?.floor && visited(node)
  const pathStanding = (from: MapNode, to: MapNode): string =>
    (visited(from) && (visited(to) || isHere(from))) || ahead().has(from)
      ? visited(from)
        ? standing(to)
        : 'ahead'
      : 'passed'
  const label = (node: MapNode): string => {
    const onward = nodesAfter(map(), node).map(({ kind }) => NODE_LEGEND[kind].name)
    return `${NODE_LEGEND[node.kind].name}, floor ${node.floor}, lane ${node.lane + 1}${onward.length > 0 ? `. Leads to ${onward.join(', ')}` : ''}`
  }
  return (
    <div class="chart">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <For each={map()}>
          {(from) => (
            <For each={nodesAfter(map(), from)}>
              {(to) => (
                <line
                  x1={spot(from).x}
                  y1={spot(from).y}
                  x2={spot(to).x}
                  y2={spot(to).y}
                  data-standing={pathStanding(from, to)}
                />
              )}
            </For>
          )}
        </For>
      </svg>
      <For each={map()}>
        {(node) => (
          <span
            class="chart-spot"
            data-kind={node.kind}
            data-standing={standing(node)}
            data-here={flag(isHere(node))}
            style={{ left: `${spot(node).x}%`, top: `${spot(node).y}%` }}
            {...tip(NODE_LEGEND[node.kind].name, NODE_LEGEND[node.kind].text)}
          >
            <Show
              when={props.onTravel}
              fallback={
                <span role="img" aria-label={label(node)}>
                  <Icon id={`node-${node.kind}`} />
                </span>
              }
            >
              <button
                type="button"
                data-node={node.kind}
                data-floor={node.floor}
                data-column={node.lane}
                aria-label={label(node)}
                disabled={!next().includes(node)}
                onClick={() => props.onTravel?.(node)}
              >
                <Icon id={`node-${node.kind}`} />
              </button>
            </Show>
          </span>
        )}
      </For>
    </div>
  )
}
