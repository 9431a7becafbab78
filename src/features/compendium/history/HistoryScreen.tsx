import { createMemo, For, type JSX, Match, Show, Switch, untrack } from 'solid-js'
import { createActor } from 'xstate'
import type { Catalogue } from '../../../engine/climb'
import type { DuelProgress } from '../../../profile/duel-progress'
import { listedGauntlets, withoutGauntlet } from '../../../profile/duels/gauntlets'
import { exploitsOfRecord, fillsPane } from '../../../profile/exploits'
import { totalsOf } from '../../../profile/history'
import { type RunRecord, visibleRecord } from '../../../profile/record'
import { fateOf, RESULTS } from '../../../profile/endings'
import { passes } from '../../../profile/statistics'
import type { RecordingLabel, RecordingSource, ReplayRequest } from '../../../storage'
import { counted } from '../../../text/shared/words'
import { Button } from '../../../ui/kit/Button'
import { Choices } from '../../../ui/kit/Choices'
import { Blank, ListScreen } from '../../../ui/kit/ListScreen'
import { VirtualGrid } from '../../../ui/kit/VirtualGrid'
import { useActor, useSnapshot } from '../../../ui/kit/actor'
import { useCatalogue } from '../../../ui/kit/context'
import { Charts } from './Charts'
import { DeleteDialog, DeleteGauntletDialog } from './DeleteDialog'
import { FilterDialog } from './FilterDialog'
import { PastDuels } from './PastDuels'
import { PastGauntlets } from './PastGauntlets'
import { RunRow } from './RunRow'
import { describeSize, MOMENT } from './formats'
import { HISTORY_PAGES, historyMachine, type HistoryPlace, type HistorySource } from './machine'
import './HistoryScreen.css'
import './tools.css'

export interface HistoryScreenProps {
  readonly source: HistorySource
  readonly duels: DuelProgress
  /** Shows one run, as the end of that run did. */
  readonly summary: (
    record: RunRecord,
    opensLevel: boolean,
    replay?: { readonly source: RecordingSource; readonly open: (request: ReplayRequest) => void },
  ) => JSX.Element
  readonly onReplay: (request: ReplayRequest) => void
  readonly onDeleted: (run: string) => void
  readonly onDuelsChanged: (duels: DuelProgress) => void
  readonly onBack: () => void
}

/** A replay takes this screen's place, and Back returns to where it was left. */
let leftAt: HistoryPlace | undefined

function Totals(props: { readonly records: readonly RunRecord[] }): JSX.Element {
  const figures = (): [string, string | number][] => {
    const { runs, wins, winRate, bestStreak, mostFloors, battlesWon } = totalsOf(props.records)
    return [
      ['Runs', runs],
      ['Wins', wins],
      ['Win rate', `${Math.round((winRate ?? 0) * 100)}%`],
      ['Best streak', bestStreak],
      ['Highest floor', mostFloors],
      ['Battles won', battlesWon],
    ]
  }
  return (
    <dl class="totals" data-totals>
      <For each={figures()}>
        {([name, figure]) => (
          <div>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        )}
      </For>
    </dl>
  )
}

/** The records are newest first. */
function isFirstWin(catalogue: Catalogue, records: readonly RunRecord[], record: RunRecord): boolean {
  const alike = (other: RunRecord): boolean =>
    other.hero === record.hero &&
    other.level === record.level &&
    fillsPane(catalogue, exploitsOfRecord(other))
  return records.findLast(alike) === record
}

function OpenRecording(props: { readonly onReplay: HistoryScreenProps['onReplay'] }): JSX.Element {
  let picker: HTMLInputElement | undefined
  function open(): void {
    const file = picker?.files?.[0]
    if (file) props.onReplay({ source: { from: 'file', file }, purpose: 'watch' })
  }
  return (
    <>
      <Button aria-label="Open a recording" onClick={() => picker?.click()}>
        Open<span class="history-more"> a recording</span>
      </Button>
      <input ref={(element) => (picker = element)} type="file" hidden onChange={open} />
    </>
  )
}

export function HistoryScreen(props: HistoryScreenProps): JSX.Element {
  const catalogue = useCatalogue()
  const gauntlets = createMemo(() => listedGauntlets(props.duels))
  const hadGauntlets = untrack(gauntlets).length > 0
  const pages = HISTORY_PAGES.filter((name) => name !== 'gauntlets' || hadGauntlets)
  const otherwise = hadGauntlets && leftAt === undefined ? ('gauntlets' as const) : undefined
  const input = untrack(() => ({
    source: props.source,
    onDeleted: props.onDeleted,
    place: leftAt,
    otherwise,
  }))
  leftAt = undefined
  const actor = useActor(createActor(historyMachine, { input }))
  const state = useSnapshot(actor)
  const reading = createMemo(() => state().matches('reading'))
  const stored = createMemo(() => state().context.records)
  const labels = createMemo(() => state().context.labels)
  const filter = createMemo(() => state().context.filter)
  const page = createMemo(() => state().context.page)
  const all = createMemo(() => stored().map((record) => visibleRecord(catalogue, record)))
  const records = createMemo(() => all().filter((record) => passes(filter(), record)))
  const duels = createMemo(() => labels().filter(({ duel }) => duel !== undefined))
  const selected = createMemo(
    () => records().find(({ id }) => id === state().context.selected) ?? records()[0] ?? null,
  )
  const go = (to: Partial<HistoryPlace>): void => actor.send({ type: 'go', to })
  const select = ({ id }: RunRecord): void => go({ page: 'runs', selected: id })
  const labelOf = (id: string): RecordingLabel | undefined => labels().find((label) => label.id === id)
  const askToDelete = (id: string): void => actor.send({ type: 'ask-to-delete', id })
  const close = (): void => actor.send({ type: 'close' })

  function deleteGauntlet(): void {
    close()
    props.onDuelsChanged(withoutGauntlet(props.duels, state().context.deletion.id))
  }

  function replay(request: ReplayRequest): void {
    if (request.purpose !== 'share')
      leftAt = { page: page(), filter: filter(), selected: selected()?.id ?? null }
    props.onReplay(request)
  }

  function whyEmpty(): { heading: string; text: string } {
    const { gap } = state().context
    if (reading()) return { heading: 'Turning the pages', text: 'Your climbs are being read.' }
    if (page() === 'duels')
      return { heading: 'No duel has ended yet', text: 'Each one that does is recorded here.' }
    if (page() === 'gauntlets')
      return { heading: 'No Gauntlet is listed', text: 'The next one to end is remembered here.' }
    if (all().length > 0) return { heading: 'No such climb', text: 'None of your runs passes these filters.' }
    if (gap !== null) return { heading: 'The history cannot be read', text: gap }
    return { heading: 'No climb has ended yet', text: 'Win or fall, every finished run is remembered here.' }
  }

  const nothing = (): JSX.Element => (
    <div class="history-blank" role="status" aria-busy={reading()}>
      <Blank {...whyEmpty()} />
    </div>
  )
  const tools = (): JSX.Element => (
    <>
      <Show when={labels().length > 0}>
        <p class="history-space" data-space>
          {counted(labels().length, 'recording')},{' '}
          {describeSize(labels().reduce((sum, { bytes }) => sum + bytes, 0))}
        </p>
      </Show>
      <Show when={records().length > 0}>
        <Totals records={records()} />
      </Show>
      <div class="history-tools">
        <Choices label="Page" options={pages} value={page()} onChange={(to) => go({ page: to })} />
        <Button
          disabled={all().length === 0 || page() === 'duels' || page() === 'gauntlets'}
          aria-pressed={Object.values(filter()).some((value) => value !== undefined)}
          onClick={() => actor.send({ type: 'open-filters' })}
        >
          Filters
        </Button>
        <OpenRecording onReplay={replay} />
      </div>
      <Show when={all().length > 0 && state().context.gap}>
        <p class="problem" role="alert">
          Some runs are missing. {state().context.gap}
        </p>
      </Show>
      <Show when={state().context.problem}>
        <p class="problem" role="alert">
          Nothing was deleted. {state().context.problem}
        </p>
      </Show>
    </>
  )
  return (
    <ListScreen
      name="history"
      backdrop="map"
      heading="History"
      ready={!reading()}
      onBack={props.onBack}
      tools={tools()}
    >
      <Switch fallback={nothing()}>
        <Match when={page() === 'duels' && duels().length > 0}>
          <PastDuels labels={duels()} onReplay={replay} onDelete={askToDelete} />
        </Match>
        <Match when={page() === 'gauntlets' && gauntlets().length > 0 && !reading()}>
          <PastGauntlets gauntlets={gauntlets()} labels={labels()} onReplay={replay} onDelete={askToDelete} />
        </Match>
        <Match when={page() === 'charts' && records().length > 0}>
          <Charts records={records()} onSelect={select} />
        </Match>
        <Match when={page() === 'runs' && records().length > 0}>
          <VirtualGrid
            label="Runs"
            entries={records()}
            selected={selected()}
            selectable={() => true}
            onSelect={select}
          >
            {(record, seat) => <RunRow record={record} seat={seat} onSelect={() => select(record)} />}
          </VirtualGrid>
          <Show when={selected()} keyed>
            {(record) => (
              <section class="panel" aria-label="Details" data-details data-result={record.ending.result}>
                <div class="history-run">
                  <header>
                    <h2>{RESULTS[record.ending.result]}</h2>
                    <p>{fateOf(catalogue, record)}</p>
                    <small>{MOMENT.format(record.endedAt)}</small>
                    <Button tone="quiet" onClick={() => askToDelete(record.id)}>
                      Delete
                    </Button>
                  </header>
                  {props.summary(
                    record,
                    isFirstWin(catalogue, all(), record),
                    labelOf(record.id) && { source: { from: 'store', id: record.id }, open: replay },
                  )}
                </div>
              </section>
            )}
          </Show>
        </Match>
      </Switch>
      <Show when={state().matches('filtering')}>
        <FilterDialog
          records={all()}
          filter={filter()}
          found={records().length}
          onChange={(to) => go({ filter: to })}
          onClose={close}
        />
      </Show>
      <Show when={state().matches('asking') && page() === 'gauntlets'}>
        <DeleteGauntletDialog onDelete={deleteGauntlet} onCancel={close} />
      </Show>
      <Show when={state().matches('asking') && page() !== 'gauntlets'}>
        <DeleteDialog
          label={labelOf(state().context.deletion.id)}
          onDelete={(what) => actor.send({ type: 'delete', what })}
          onCancel={close}
        />
      </Show>
    </ListScreen>
  )
}
