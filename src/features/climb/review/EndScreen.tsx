import { createMemo, createSignal, type JSX, onCleanup, Show, untrack } from 'solid-js'
import type { Catalogue, Ending, SceneOf } from '../../../engine/climb'
import { advancesOf } from '../../../profile/advances'
import { isCounted, streakOn } from '../../../profile/dailies'
import { fateOf } from '../../../profile/endings'
import { isAtSummit, isPlain } from '../../../profile/exploits'
import { nextGoal } from '../../../profile/next-goal'
import { type RunRecord, summaryOf } from '../../../profile/record'
import { journalOf } from '../../../profile/recording/journal'
import type { ReplayRequest } from '../../../storage'
import { dateOf } from '../../../text/shared/dates'
import { Button } from '../../../ui/kit/Button'
import { tip } from '../../../ui/kit/Tooltip'
import { useCatalogue } from '../../../ui/kit/context'
import { isStill } from '../../../ui/kit/motion'
import { suggest, type Suggestion } from '../../../ui/kit/seed'
import { useAside } from '../../../ui/kit/aside'
import { useClimb, useRun } from '../context/climb'
import { RunScreen } from '../hud/RunScreen'
import { Advances } from './Advances'
import { EndTableau } from './EndTableau'
import { RunSummary } from './RunSummary'
import { HeightSheet } from './ScoreSheet'
import './EndScreen.css'
import './compact.css'

interface Wording {
  readonly heading: string
  readonly epitaph: string
  readonly backdrop: string
}

const WORDING: Readonly<Record<Ending['result'] | 'beyond', Wording>> = {
  won: {
    heading: 'The Gods Are Free',
    epitaph: 'It is morning, and it was you who climbed up to fetch it.',
    backdrop: 'victory',
  },
  lost: {
    heading: 'Your Halo Falls',
    epitaph: 'It rings once on the stair, and the dusk goes on.',
    backdrop: 'defeat',
  },
  abandoned: {
    heading: 'The Climb Is Abandoned',
    epitaph: 'The stair will wait. It has had practice.',
    backdrop: 'defeat',
  },
  beyond: {
    heading: 'High Enough',
    epitaph: 'The win stands. The stair goes on, as it always meant to.',
    backdrop: 'defeat',
  },
}

function wordingOf(catalogue: Catalogue, record: RunRecord): Wording {
  const { result } = record.ending
  const own = result === 'won' && isAtSummit(catalogue, record) && catalogue.summit?.endings[record.hero]
  return own
    ? { heading: 'The Dusk Is Over', epitaph: own.epitaph, backdrop: 'dawn' }
    : WORDING[record.beyond ? 'beyond' : result]
}

/** The words and the summary are in place by then. The buttons work from the start. */
const ENTRANCE_MS = 900

export function EndScreen(props: { readonly scene: SceneOf<'ended'> }): JSX.Element {
  const { app, climb, state } = useClimb()
  const { run, command } = useRun()
  const catalogue = useCatalogue()
  // Nothing changes an ended run but climbing on, and then this screen is leaving.
  const record = summaryOf(untrack(run), untrack(state).now())
  if (record === null) throw new Error('The run has not ended.')
  const { heading, epitaph, backdrop } = wordingOf(catalogue, record)
  const won = (): boolean => props.scene.ending.result === 'won'
  const advances = createMemo(() => advancesOf(state().profile, record))
  const goal = createMemo(() => nextGoal(catalogue, state(), record))
  const isKept = isPlain(record) && !untrack(run).practice
  const streak = (): number | null =>
    isCounted(state().profile, record) && !run().practice
      ? streakOn(state().profile, dateOf(state().now()))
      : null
  const [entered, setEntered] = createSignal(isStill())
  const entrance = setTimeout(() => setEntered(true), ENTRANCE_MS)
  onCleanup(() => clearTimeout(entrance))

  const aside = useAside()
  const { chronicle, tape } = journalOf(untrack(run), untrack(state).journal) ?? {}
  const source = aside || tape === undefined ? undefined : ({ from: 'game', mode: 'climb', tape } as const)
  const open = (request: ReplayRequest): void => app.send({ type: 'replay', request })

  function playSeed(suggestion: Suggestion): void {
    suggest(suggestion)
    climb.send({ type: 'new-run' })
  }

  return (
    <RunScreen
      name={won() ? 'summary' : 'defeat'}
      label={heading}
      ready={entered()}
      class="end"
      backdrop={backdrop}
      data-result={record.ending.result}
    >
      <div class="end-room">
        <div class="end-scene">
          <EndTableau ending={record.ending} hero={record.hero} />
          <h1>{heading}</h1>
          <p class="end-fate">{fateOf(catalogue, record)}.</p>
          <p class="lore">{epitaph}</p>
          <Show when={!aside && goal()}>
            <p class="end-next" data-next-goal>
              <b>Next</b> {goal()}
            </p>
          </Show>
        </div>
        <section class="end-summary panel" aria-label="Summary">
          <RunSummary
            record={{ ...record, ...(chronicle && { chronicle }) }}
            replay={source && { source, open }}
            opensLevel={advances().pane ?? false}
            streak={streak()}
            onPlaySeed={playSeed}
          >
            <Show when={record.beyond}>
              <HeightSheet
                record={record}
                best={isKept ? state().profile.heights?.[record.hero] : undefined}
                isBest={advances().height ?? false}
              />
            </Show>
            {!aside && <Advances />}
          </RunSummary>
        </section>
        <Show when={!aside}>
          <div class="actions">
            <Button onClick={() => app.send({ type: 'to-title' })}>Title</Button>
            <Show when={record.ending.result === 'lost' && source}>
              {(taped) => (
                <Button onClick={() => open({ source: taped(), purpose: 'retry' })}>
                  Try that battle again
                </Button>
              )}
            </Show>
            <Show when={won()}>
              <Button
                {...tip(
                  'Keep climbing',
                  'Your win is recorded. Go on through ever harder acts, for a best height.',
                )}
                onClick={() => command({ type: 'climb-on' })}
              >
                Keep climbing
              </Button>
            </Show>
            <Button tone="primary" data-first onClick={() => climb.send({ type: 'new-run' })}>
              New run
            </Button>
          </div>
        </Show>
      </div>
    </RunScreen>
  )
}
