import { createMemo, For, type JSX, Show } from 'solid-js'
import {
  DEALINGS,
  type FloorEntry,
  partsOfThing,
  type Peak,
  type Thing,
  type Work,
} from '../../../profile/chronicle/chronicle'
import {
  DEALING_NAMES,
  describeFight,
  describeTime,
  describeWork,
  nameOfThing,
  namesOfFoes,
} from '../../../profile/chronicle/wording'
import { type FloorHealth, healthByFloor } from '../../../profile/history'
import type { RunRecord } from '../../../profile/record'
import { NODE_LEGEND } from '../../../text/climb/nodes'
import { listOfWords } from '../../../text/shared/words'
import { Icon, Picture } from '../../../ui/art/Picture'
import { useCatalogue } from '../../../ui/kit/context'
import './Chronicle.css'

function Floor(props: {
  readonly point: FloorHealth
  readonly entry: FloorEntry | undefined
  readonly onWatch?: (floor: number) => void
}): JSX.Element {
  const catalogue = useCatalogue()
  const names = (things: readonly Thing[] = []): string =>
    listOfWords(things.flatMap((thing) => nameOfThing(catalogue, thing) ?? []))
  const title = (): string => (props.point.kind ? NODE_LEGEND[props.point.kind].name : 'The start')
  return (
    <li data-floor={props.point.floor}>
      <span class="chronicle-floor">
        <Icon id={props.point.kind ? `node-${props.point.kind}` : 'map'} />
        <b>{props.point.floor || ''}</b>
      </span>
      <div>
        <For each={props.entry?.fights} fallback={<strong>{title()}</strong>}>
          {(fight) => (
            <p>
              <strong>{namesOfFoes(catalogue, fight.enemies)}</strong> {describeFight(fight)}.
            </p>
          )}
        </For>
        <For each={DEALINGS}>
          {(dealing) => (
            <Show when={names(props.entry?.[dealing])}>
              {(told) => (
                <p data-dealing={dealing}>
                  {DEALING_NAMES[dealing]} {told()}.
                </p>
              )}
            </Show>
          )}
        </For>
      </div>
      <span class="chronicle-health">
        <Icon id="health" /> {props.point.hp}
        <span class="unseen"> health left</span>
      </span>
      <Show when={props.onWatch && props.entry}>
        <button
          type="button"
          aria-label={`Replay ${props.point.floor === 0 ? 'the start' : `floor ${props.point.floor}`}`}
          onClick={() => props.onWatch?.(props.point.floor)}
        />
      </Show>
    </li>
  )
}

function Peaks(props: { readonly chronicle: NonNullable<RunRecord['chronicle']> }): JSX.Element {
  const catalogue = useCatalogue()
  const peak = (name: string, best: Peak | null): JSX.Element =>
    best && (
      <div>
        <dt>{name}</dt>{' '}
        <dd>
          <b>{best.amount}</b> {best.by && `by ${nameOfThing(catalogue, best.by) ?? 'something unknown'} `}on
          floor {best.floor}
        </dd>
      </div>
    )
  return (
    <dl class="chronicle-peaks">
      {/* A replay and its practice have no clock. */}
      <Show when={props.chronicle.milliseconds > 0}>
        <div>
          <dt>Time</dt>{' '}
          <dd>
            <b>{describeTime(props.chronicle.milliseconds)}</b>
          </dd>
        </div>
      </Show>
      {peak('Biggest hit', props.chronicle.biggestHit)}
      {peak('Biggest turn', props.chronicle.biggestTurn)}
    </dl>
  )
}

const sizeOf = (work: Work): number => Object.values(work).reduce((sum, each) => sum + each, 0)

function Works(props: { readonly works: NonNullable<RunRecord['chronicle']>['works'] }): JSX.Element {
  const catalogue = useCatalogue()
  const told = createMemo(() =>
    (Object.entries(props.works) as [Thing, Work][])
      .sort(([, a], [, b]) => sizeOf(b) - sizeOf(a))
      .flatMap(([thing, amounts]) => {
        const [name, work] = [nameOfThing(catalogue, thing), describeWork(catalogue, amounts)]
        const [kind, id] = partsOfThing(thing)
        return name && work
          ? { name, work, id, art: kind === 'card' ? ('cards' as const) : ('items' as const) }
          : []
      }),
  )
  return (
    <Show when={told().length > 0}>
      <h2>What they did</h2>
      <ul class="chronicle-works">
        <For each={told()}>
          {({ name, work, id, art }) => (
            <li data-work={id}>
              <Picture kind={art} id={id} />
              <span>
                <strong>{name}:</strong> {work}
              </span>
            </li>
          )}
        </For>
      </ul>
    </Show>
  )
}

/** A run floor by floor, with as much as was kept of it. */
export function Chronicle(props: {
  readonly record: RunRecord
  readonly onWatch?: (floor: number) => void
}): JSX.Element {
  const entryOf = (floor: number): FloorEntry | undefined =>
    props.record.chronicle?.floors.find((entry) => entry.floor === floor)
  const floors = (): FloorHealth[] =>
    healthByFloor(props.record).filter(({ floor }) => floor > 0 || entryOf(0))
  return (
    <>
      <h2>Chronicle</h2>
      <Show when={props.record.chronicle}>{(chronicle) => <Peaks chronicle={chronicle()} />}</Show>
      <Show when={props.record.chronicle?.partial ?? props.record.chronicle === undefined}>
        <p class="lore">
          {props.record.chronicle ? 'This run was begun' : 'This run ended'} before chronicles were kept, so
          this is all that is known.
        </p>
      </Show>
      <Show when={!props.record.beyond}>
        <ol class="chronicle" data-chronicle>
          <For each={floors()}>
            {(point) => <Floor point={point} entry={entryOf(point.floor)} onWatch={props.onWatch} />}
          </For>
        </ol>
      </Show>
      <Works works={props.record.chronicle?.works ?? {}} />
    </>
  )
}
