import { For, type JSX, untrack } from 'solid-js'
import { HERO_HEALTH, rivalOf, type Side } from '../../../engine/duel'
import type { TurnHealth } from '../../../profile/recording/duel-health'
import { tip } from '../../../ui/kit/Tooltip'
import { flag } from '../../../ui/kit/dom'
import type { ChartProps } from '../../../ui/replay/review'
import { roundOf } from '../table/log'
import './DuelChart.css'

/** With more columns than this, a narrow chart has room only for the numbers at its ends. */
const MOST_LABELLED = 26

interface DuelChartProps extends ChartProps {
  readonly turns: readonly TurnHealth[]
  readonly seat: Side
  readonly nameOf: (side: Side) => string
}

/** Both heroes' health after each turn. */
export function DuelChart(props: DuelChartProps): JSX.Element {
  const { turns, seat, nameOf } = untrack(() => ({
    turns: props.turns,
    seat: props.seat,
    nameOf: props.nameOf,
  }))
  const sides = [seat, rivalOf(seat)]
  const top = Math.max(HERO_HEALTH, ...turns.flatMap(({ hp }) => hp))
  const whose = (side: Side): string => (side === seat ? 'own' : 'rival')
  const lineOf = (side: Side): string =>
    turns.map(({ hp }, column) => `${column + 0.5},${1 - hp[side] / top}`).join(' ')

  function Column(point: TurnHealth, column: number): JSX.Element {
    const { turn, side: active, hp } = point
    const name = active === null ? 'The start' : `Round ${roundOf(point)}: ${nameOf(active)}`
    const healths = `Health: ${sides.map((side) => `${nameOf(side)} ${hp[side]}`).join(', ')}`
    const isEnd = column === 0 || column === turns.length - 1
    const lower = hp[seat] < hp[rivalOf(seat)] ? seat : rivalOf(seat)
    return (
      <li data-end={flag(isEnd)} data-opens-round={flag(turn % 2 === 1)} {...tip(name, healths)}>
        <span class="unseen">
          {name}. {healths}.
        </span>
        <For each={sides.filter((side) => isEnd || hp[side] !== turns[column - 1]?.hp[side])}>
          {(side) => (
            <b
              aria-hidden="true"
              data-whose={whose(side)}
              data-under={flag(side === lower)}
              style={{ '--share': hp[side] / top }}
            >
              {hp[side]}
            </b>
          )}
        </For>
        <For each={props.marks}>
          {(mark, index) =>
            mark.column === turn && (
              <span class="duel-chart-mark" data-tone={mark.tone}>
                <span class="unseen"> Turning point </span>
                <mark onClick={() => props.onMark(index())}>{index() + 1}</mark>
              </span>
            )
          }
        </For>
        <small aria-hidden="true">{turn % 2 === 1 && roundOf(point)}</small>
      </li>
    )
  }

  return (
    <div
      class="duel-chart"
      data-chart
      data-crowded={flag(turns.length > MOST_LABELLED)}
      style={{ '--columns': turns.length }}
    >
      <svg viewBox={`0 0 ${turns.length} 1`} preserveAspectRatio="none" aria-hidden="true">
        <path d={[0, 0.5, 1].map((y) => `M0 ${y}H${turns.length}`).join('')} />
        <For each={sides.toReversed()}>
          {(side) => (
            <g data-whose={whose(side)}>
              <polygon points={`0.5,1 ${lineOf(side)} ${turns.length - 0.5},1`} />
              <polyline points={lineOf(side)} />
            </g>
          )}
        </For>
      </svg>
      <ol aria-label="Health by turn">{turns.map(Column)}</ol>
      <p aria-hidden="true">
        <span>Health by round</span>
        <For each={sides}>{(side) => <b data-whose={whose(side)}>{nameOf(side)}</b>}</For>
      </p>
    </div>
  )
}
