import { createMemo, createUniqueId, For, type JSX, Show } from 'solid-js'
import { type FloorHealth, healthByFloor } from '../../../profile/history'
import type { RunRecord } from '../../../profile/record'
import { NODE_LEGEND } from '../../../text/climb/nodes'
import { Icon } from '../../../ui/art/Picture'
import { tip } from '../../../ui/kit/Tooltip'
import { flag } from '../../../ui/kit/dom'
import './HealthChart.css'

/** A short run keeps to the left, and shows how much of the climb was still above it. */
const FEWEST_COLUMNS = 14

/** With more columns than this, only the landmarks have room for their numbers. */
const MOST_LABELLED = 18
const LABEL_COLUMNS = 3

function nameOf({ floor, kind }: FloorHealth, below: number): string {
  return kind === null ? 'The start' : `Floor ${below + floor}: ${NODE_LEGEND[kind].name}`
}

interface HealthChartProps {
  readonly record: Pick<RunRecord, 'trail' | 'hp' | 'maxHp' | 'beyond'>
  /** A review's turning points, which it numbers from 1. */
  readonly marks?: readonly { readonly floor: number; readonly tone: string }[]
  /** A pointer's short cut to one of them, by its place in `marks`. */
  readonly onMark?: (index: number) => void
}

/** Health after each floor, over the path that was taken. */
export function HealthChart(props: HealthChartProps): JSX.Element {
  const fill = createUniqueId()
  const floors = createMemo(() => healthByFloor(props.record))
  /** After a win, the trail holds only the last act. */
  const below = (): number => props.record.beyond?.floors ?? 0
  const columns = (): number => Math.max(FEWEST_COLUMNS, floors().length)
  const top = createMemo(() => Math.max(props.record.maxHp, ...floors().map(({ hp }) => hp)))
  const line = createMemo(() =>
    floors()
      .map(({ floor, hp }) => `${floor + 0.5},${1 - hp / top()}`)
      .join(' '),
  )
  const isLandmark = ({ floor, kind }: FloorHealth): boolean => {
    const fromEnd = floors().length - 1 - floor
    return floor === 0 || fromEnd === 0 || (kind === 'boss' && fromEnd >= LABEL_COLUMNS)
  }
  return (
    <div class="health-chart" data-chart style={{ '--columns': columns() }}>
      <svg viewBox={`0 0 ${columns()} 1`} preserveAspectRatio="none" aria-hidden="true">
        <linearGradient id={fill} x2="0" y2="1" gradientUnits="userSpaceOnUse">
          <stop stop-color="#c9364a" stop-opacity="0.7" />
          <stop offset="1" stop-color="#c9364a" stop-opacity="0.12" />
        </linearGradient>
        <path d={[0, 0.5, 1].map((y) => `M0 ${y}H${columns()}`).join('')} />
        <polygon points={`0.5,1 ${line()} ${floors().length - 0.5},1`} fill={`url(#${fill})`} />
        <polyline points={line()} />
      </svg>
      <ol aria-label="Health by floor">
        <For each={floors()}>
          {(point) => (
            <li
              data-kind={point.kind ?? undefined}
              data-minor={flag(columns() > MOST_LABELLED && !isLandmark(point))}
              data-fallen={flag(point.hp === 0)}
              style={{ '--share': point.hp / top() }}
              {...tip(nameOf(point, below()), `${point.hp} health`)}
            >
              <span class="unseen">{nameOf(point, below())}, health </span>
              <b>{point.hp}</b>
              <Show when={props.marks?.some(({ floor }) => floor === point.floor)}>
                <span class="chart-marks" data-low={flag(point.hp < top() / 2)}>
                  <span class="unseen">, turning point </span>
                  <For each={props.marks}>
                    {({ floor, tone }, index) =>
                      floor === point.floor && (
                        <mark data-tone={tone} onClick={() => props.onMark?.(index())}>
                          {index() + 1}
                        </mark>
                      )
                    }
                  </For>
                </span>
              </Show>
              <Show when={point.kind} fallback={<Icon id="health" />}>
                {(kind) => <Icon id={`node-${kind()}`} />}
              </Show>
              <small aria-hidden="true">{point.floor > 0 && below() + point.floor}</small>
            </li>
          )}
        </For>
      </ol>
    </div>
  )
}
