import { createMemo, For, type JSX, Show, untrack } from 'solid-js'
import { createActor } from 'xstate'
import { Icon } from '../art/Picture'
import { useEscape } from '../input/escape'
import { Button } from '../kit/Button'
import { Blank, ListScreen } from '../kit/ListScreen'
import { Progress } from '../kit/Progress'
import { useSnapshot } from '../kit/actor'
import { Moves } from './Moves'
import type { Programme, ReviewProps } from './programme'
import { isPraise, type Reviewer, type Subject, type TurningPoint } from './review'
import { type ReviewActor, reviewMachine } from './review-machine'
import './ReviewScreen.css'

interface ReviewScreenProps extends ReviewProps {
  readonly actor: ReviewActor
  readonly subject: Subject
  /** The turning point that the player has come back from. */
  readonly returnTo?: number
}

function toneOf({ kind, estimate }: TurningPoint): string {
  return isPraise(kind) ? 'praise' : estimate ? 'estimate' : 'mistake'
}

function Finding(
  props: { readonly finding: TurningPoint; readonly number: number } & ReviewScreenProps,
): JSX.Element {
  const { finding, returnTo } = untrack(() => ({ ...props }))
  const { at, kind, text, estimate, healthSaved } = finding
  const lines = finding.lines()
  const show = (line: number): void =>
    props.onShow({ at, lines: lines.map(({ name, film }) => ({ name, film: film() })) }, line)
  return (
    <li class="finding panel" data-finding={kind} data-tone={toneOf(finding)}>
      <header>
        <b class="finding-number">{props.number}</b>
        <h2>{finding.name}</h2>
        <span>{finding.place}</span>
        <strong>
          <Show when={healthSaved !== undefined} fallback={estimate ? 'Estimate' : 'Certain'}>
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
              <Button aria-label={`Show ${name.toLowerCase()}`} onClick={() => show(line())}>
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

function ReviewScreen(props: ReviewScreenProps): JSX.Element {
  const { actor, subject } = untrack(() => ({ ...props }))
  const state = useSnapshot(actor)
  const status = createMemo(() => state().value)
  // Each report brings copies. A finding that is on show keeps its place, and the focus in it.
  const findings = createMemo<readonly TurningPoint[]>(
    (shown) => state().context.findings.map((fresh) => shown.find(({ at }) => at === fresh.at) ?? fresh),
    [],
    { equals: (a, b) => a.length === b.length && a.every((finding, index) => finding === b[index]) },
  )
  const marks = createMemo(() =>
    findings().map((finding) => ({ column: finding.column, tone: toneOf(finding) })),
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
          <p class="review-result">{subject.result}</p>
          <Button onClick={() => props.onWatch()}>Watch</Button>
        </>
      }
    >
      <div class="review-page" tabindex="0" role="group" aria-label="Turning points">
        <section class="review-chart panel" aria-label="Health">
          <subject.Chart marks={marks()} onMark={turnTo} />
          <Show when={status() !== 'finished'}>
            <div class="review-status">
              <Show
                when={stopped()}
                fallback={
                  <Progress of={subject.tasks} count={state().context.total > 0 ? state().context : null} />
                }
              >
                {(why) => <p role="status">{why()}</p>}
              </Show>
              <Button onClick={() => actor.send({ type: stopped() ? 'again' : 'cancel' })}>
                {stopped() ? 'Review again' : 'Cancel'}
              </Button>
            </div>
          </Show>
          <p class="lore">{subject.note}</p>
        </section>
        <ol ref={list} class="findings">
          <For each={findings()}>
            {(finding, index) => <Finding {...props} finding={finding} number={index() + 1} />}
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

/** A programme's review. It starts when it is first shown, and is kept for as long as the replay is open. */
export function reviewOf(subject: Subject, reviewer: Reviewer): Pick<Programme, 'Review' | 'close'> {
  let actor: ReviewActor | undefined
  let lastVisited: number | undefined
  return {
    Review: (props) => {
      const started = (actor ??= createActor(reviewMachine, { input: reviewer }).start())
      return (
        <ReviewScreen
          {...props}
          actor={started}
          subject={subject}
          returnTo={lastVisited}
          onShow={(fork, line) => {
            lastVisited = fork.at
            props.onShow(fork, line)
          }}
          onPlay={(at) => props.onPlay((lastVisited = at))}
        />
      )
    },
    close: () => actor?.stop(),
  }
}
