import { createMemo, For, type JSX, Show, untrack } from 'solid-js'
import type { Finding } from '../../../bots/climb/review/finding'
import { runBilling } from '../../../profile/recording/billing'
import { describeBilling } from '../../../profile/recording/billing-text'
import { lastOf, stateAt } from '../../../profile/recording/reel'
import type { RunRecording } from '../../../storage/recording/open'
import { FINDING_NAMES } from '../../../text/climb/findings'
import { Icon } from '../../../ui/art/Picture'
import { useEscape } from '../../../ui/input/escape'
import { Button } from '../../../ui/kit/Button'
import { Blank, ListScreen } from '../../../ui/kit/ListScreen'
import { Progress } from '../../../ui/kit/Progress'
import { useSnapshot } from '../../../ui/kit/actor'
import { useCatalogue } from '../../../ui/kit/context'
import { Moves } from '../../../ui/replay/Moves'
import type { ReviewProps } from '../../../ui/replay/programme'
import { HealthChart } from '../review/HealthChart'
import { linesOf, type ToldLine } from './lines'
import type { ReviewActor } from './review-machine'
import './ReviewScreen.css'

interface ReviewScreenProps extends Omit<ReviewProps, 'onShow'> {
  readonly actor: ReviewActor
  readonly reel: RunRecording['reel']
  /** The turning point that the player has come back from. */
  readonly returnTo?: number
  readonly onShow: (at: number, lines: readonly ToldLine[], line: number) => void
}

function toneOf({ kind, estimate }: Finding): string {
  return estimate ? 'estimate' : kind === 'beat-the-bot' ? 'praise' : 'mistake'
}

function TurningPoint(
  props: { readonly finding: Finding; readonly number: number } & ReviewScreenProps,
): JSX.Element {
  const { finding, reel, returnTo } = untrack(() => ({ ...props }))
  const { at, floor, round, kind, text, estimate, healthSaved } = finding
  const lines = linesOf(useCatalogue(), stateAt(reel, at), finding)
  return (
    <li class="finding panel" data-finding={kind} data-tone={toneOf(finding)}>
      <header>
        <b class="finding-number">{props.number}</b>
        <h2>{FINDING_NAMES[kind]}</h2>
        <span>
          Floor {floor}
          {round === null ? '' : `, round ${round}`}
        </span>
        <strong>
          <Show when={!estimate} fallback="Estimate">
            <Icon id="health" /> {healthSaved}
            <span class="unseen"> health saved</span>
          </Show>
        </strong>
      </header>
      <p>{text}</p>
      <div class="finding-lines">
        <For each={lines}>
          {({ name, orders, outlook }, line) => (
            <div>
              <Button
                aria-label={`Show ${name.toLowerCase()}`}
                onClick={() => props.onShow(at, lines, line())}
              >
                {name}
              </Button>
              <Moves orders={orders} outlook={outlook} />
            </div>
          )}
        </For>
      </div>
      <Button
        ref={(button) => at === returnTo && queueMicrotask(() => button.focus())}
        tone="primary"
        onClick={() => props.onPlay(at)}
      >
        Play from here
      </Button>
    </li>
  )
}

const STOPPED = { cancelled: 'The review was cancelled.', failed: 'The review could not be finished.' }

export function ReviewScreen(props: ReviewScreenProps): JSX.Element {
  const { actor, reel } = untrack(() => ({ ...props }))
  const catalogue = useCatalogue()
  const state = useSnapshot(actor)
  const last = lastOf(reel)
  const status = createMemo(() => state().value)
  // Each report brings copies. A finding that is on show keeps its place, and the focus in it.
  const findings = createMemo<readonly Finding[]>(
    (shown) => state().context.findings.map((fresh) => shown.find(({ at }) => at === fresh.at) ?? fresh),
    [],
    { equals: (a, b) => a.length === b.length && a.every((finding, index) => finding === b[index]) },
  )
  const marks = createMemo(() =>
    findings().map((finding) => ({ floor: finding.floor, tone: toneOf(finding) })),
  )
  const stopped = (): string | undefined => (STOPPED as Partial<Record<string, string>>)[status()]
  let list: HTMLOListElement | undefined
  function turnTo(index: number): void {
    const finding = list?.children[index]
    finding?.querySelector('button')?.focus({ preventScroll: true })
    finding?.scrollIntoView({ block: 'center' })
  }
  useEscape(() => props.onBack())
  return (
    <ListScreen
      name="review"
      backdrop="map"
      heading="Review"
      data-review={status()}
      onBack={props.onBack}
      tools={
        <>
          <p class="review-result">{describeBilling(catalogue, runBilling(last))}</p>
          <Button onClick={() => props.onWatch()}>Watch</Button>
        </>
      }
    >
      <div class="review-page" tabindex="0" role="group" aria-label="Turning points">
        <section class="review-chart panel" aria-label="Health by floor">
          <HealthChart record={last} marks={marks()} onMark={turnTo} />
          <Show when={status() !== 'finished'}>
            <div class="review-status">
              <Show
                when={stopped()}
                fallback={
                  <Progress
                    of="turns and choices"
                    count={state().context.total > 0 ? state().context : null}
                  />
                }
              >
                {(why) => <p role="status">{why()}</p>}
              </Show>
              <Button onClick={() => actor.send({ type: stopped() ? 'again' : 'cancel' })}>
                {stopped() ? 'Review again' : 'Cancel'}
              </Button>
            </div>
          </Show>
          <p class="lore">
            Every figure is from a line that was played out, on nothing but what you could see.
            {reel.steps.some(({ faithful }) => !faithful) &&
              ' Battles that today’s rules do not play the same way are left out.'}
          </p>
        </section>
        <ol ref={list} class="findings">
          <For each={findings()}>
            {(finding, index) => <TurningPoint {...props} finding={finding} number={index() + 1} />}
          </For>
        </ol>
        <Show when={status() === 'finished' && findings().length === 0}>
          <div class="panel" role="status">
            <Blank
              heading="Nothing to add"
              text="The bot found no turn that was surely worth playing another way."
            />
          </div>
        </Show>
      </div>
    </ListScreen>
  )
}
