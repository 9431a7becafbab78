import {
  createComputed,
  createEffect,
  createMemo,
  createSignal,
  type JSX,
  on,
  onCleanup,
  Show,
  untrack,
} from 'solid-js'
import { createActor, enqueueActions, fromCallback, raise } from 'xstate'
import {
  type DuelCatalogue,
  type DuelCommand,
  type DuelEvent,
  kindOf,
  type Match,
  rivalOf,
  type Side,
  viewOf,
} from '../../../engine/duel'
import { NEW_DUEL_PROGRESS } from '../../../profile/duel-progress'
import { RESULTS } from '../../../profile/endings'
import { duelBilling } from '../../../profile/recording/billing'
import type { DuelStep } from '../../../profile/recording/duel-tape'
import type { Speed } from '../../../storage'
import type { DuelRecording } from '../../../storage/recording/open'
import { describeDuelMove } from '../../../text/duel/moves'
import { useActor, useSnapshot } from '../../../ui/kit/actor'
import {
  type Chapter,
  type Comparison,
  type Film,
  hasteOf,
  type PracticeProps,
  type Programme,
  type StageProps,
} from '../../../ui/replay/programme'
import { timeToShow } from '../../../ui/table/playback'
import { DuelHintDialog } from '../DuelHintDialog'
import { DuelMode } from '../DuelMode'
import { contenderOn } from '../context/levels'
import type { DuelRequest } from '../context/mode'
import { type DuelModeActor, duelModeMachine } from '../machine'
import { duelReview } from '../review/review'
import { thinkInWorker } from '../rival/think'
import { DUEL_SCRIPT } from '../table/beats'
import { logEntriesOf, roundOf } from '../table/log'
import { duelTableMachine } from '../table/machine'

/** How long a moment is left on show at the slowest speed, in milliseconds. */
const DWELL_MS = 700

/** The commands that the film gives, each with what came of it. No command from the table is among them. */
const cues = new WeakMap<DuelCommand, { readonly match: Match; readonly events: readonly DuelEvent[] }>()

/** The Duel's own machines, with the tape in place of the engine and of the rival. */
const watchedDuel = duelModeMachine.provide({
  guards: { inProgress: () => true },
  actors: {
    table: duelTableMachine.provide({
      guards: {
        rivalsTurn: () => false,
        hasAttacked: () => false,
        turnIsShown: ({ context: { match, shown, pending } }) =>
          pending.length === 0 && match.duel.active === shown.side && match.duel.phase === 'act',
      },
      actions: { callPlayer: raise({ type: 'take-seat' }) },
    }),
  },
  actions: {
    applyCommand: enqueueActions(({ enqueue }, command: DuelCommand) => {
      const cue = cues.get(command)
      if (cue === undefined) return
      enqueue.sendTo('table', { type: 'hurry' })
      enqueue.sendTo('table', { type: 'applied', ...cue })
    }),
  },
})

interface Footage {
  readonly catalogue: DuelCatalogue
  readonly steps: readonly DuelStep[]
  /** At each moment, with its log. */
  readonly matches: readonly [Match, ...Match[]]
  /** Told of the Duel's machine that is on show, so that it can be heard. */
  readonly onStaged: (actor: DuelModeActor | undefined) => void
}

/** Runs the Duel's machine under a host that drops all that it would have saved. Each start stops the last. */
function useSandbox(
  { catalogue, matches, onStaged }: Footage,
  onAsk?: PracticeProps['onAsk'],
): (machine: typeof duelModeMachine, at: number, speed: Speed) => DuelModeActor {
  const hear = (request: DuelRequest): void => {
    if (request.type === 'open') onAsk?.(request.overlay === 'pause' ? 'menu' : 'hint')
  }
  const host = useActor(createActor(fromCallback<DuelRequest>(({ receive }) => receive(hear))))
  let actor: DuelModeActor | undefined
  onCleanup(() => {
    actor?.stop()
    onStaged(undefined)
  })
  return (machine, at, speed) => {
    actor?.stop()
    const progress = { ...NEW_DUEL_PROGRESS, match: matches[at] ?? null }
    actor = createActor(machine, {
      input: { catalogue, host, think: thinkInWorker, progress, speed },
    }).start()
    onStaged(actor)
    return actor
  }
}

function Stage(props: StageProps & { readonly footage: Footage }): JSX.Element {
  const footage = untrack(() => props.footage)
  const start = useSandbox(footage)
  const [actor, setActor] = createSignal<DuelModeActor>()

  function show(at: number, was: number | undefined): void {
    const [mode, step, match] = [actor(), footage.steps[at - 1], footage.matches[at]]
    if (!mode || !step || !match || was !== at - 1) return void setActor(start(watchedDuel, at, props.speed))
    cues.set(step.command, { match, events: step.events })
    mode.send({ type: 'command', command: step.command })
  }
  createComputed(on(() => props.at, show))
  createComputed(
    on(
      () => props.speed,
      (speed) => actor()?.send({ type: 'speed-changed', speed }),
    ),
  )
  return (
    <Show when={actor()} keyed>
      {(mode) => <DuelMode actor={mode} />}
    </Show>
  )
}

const isShared = (match: Match): boolean => kindOf(match) === 'two-players'

function resultOf(catalogue: DuelCatalogue, match: Match): string {
  const { result } = match.duel
  return result && isShared(match)
    ? `${contenderOn(catalogue, match, result.winner).name} wins`
    : RESULTS[duelBilling(match).result]
}

function compared(catalogue: DuelCatalogue, then: Match, now: Match): Comparison {
  const row = (name: string, figure: (match: Match) => string | number): Comparison[number] => [
    name,
    String(figure(then)),
    String(figure(now)),
  ]
  const health = (name: string, side: Side): Comparison[number] =>
    row(name, ({ duel }) => duel.players[side].hp)
  return [
    row('Duel', (match) => resultOf(catalogue, match)),
    ...(isShared(now)
      ? [now.seat, rivalOf(now.seat)].map((side) =>
          health(`${contenderOn(catalogue, now, side).name}’s health`, side),
        )
      : [health('Health left', now.seat)]),
    row('Rounds', ({ duel }) => roundOf(duel)),
  ]
}

function Practice(props: PracticeProps & { readonly footage: Footage }): JSX.Element {
  const { footage, at, speed, onAsk } = untrack(() => ({ ...props }))
  const actor = useSandbox(footage, onAsk)(duelModeMachine, at, speed)
  const { table } = actor.getSnapshot().children
  const state = table && useSnapshot(table)
  const finished = createMemo(() => state?.().matches({ turn: 'over' }) && state().context.match)
  createEffect(() => {
    const [then, now] = [footage.matches.at(-1), finished()]
    if (then && now) untrack(() => props.onResult(compared(footage.catalogue, then, now), false))
  })
  const paused = createMemo(() => props.paused)
  createEffect(() => actor.send({ type: 'pause-changed', paused: paused() }))
  return (
    <>
      <DuelMode actor={actor} />
      <Show when={props.hinting}>
        <DuelHintDialog mode={actor} onClose={() => onAsk('resume')} />
      </Show>
    </>
  )
}

function chaptersOf(catalogue: DuelCatalogue, matches: readonly Match[]): Chapter[] {
  const turns = matches.flatMap((match, at) => {
    const { duel, seat } = match
    if (duel.turn === matches[at - 1]?.duel.turn) return []
    const own = duel.active === seat
    const mark = isShared(match)
      ? { name: `${contenderOn(catalogue, match, duel.active).name}’s turn`, figure: own ? 'P1' : 'P2' }
      : { name: own ? 'Your turn' : 'The rival’s turn', figure: own ? 'Y' : 'R' }
    return { at, round: roundOf(duel), ...mark }
  })
  return turns
    .filter(({ round }, index) => round !== turns[index - 1]?.round)
    .map(({ at, round }) => ({
      at,
      name: `Round ${round}`,
      figure: String(round),
      icon: 'node-battle',
      turns: turns.filter((turn) => turn.round === round),
    }))
}

function footageOf(
  catalogue: DuelCatalogue,
  first: Match,
  steps: Footage['steps'],
  onStaged: Footage['onStaged'],
): Footage {
  let { log } = first
  const later = steps.map(({ before, events, after }) => {
    log = [...log, ...logEntriesOf(catalogue, { ...before, log }, events)]
    return { ...after, log }
  })
  return { catalogue, steps, matches: [first, ...later], onStaged }
}

/** `ending` is the last caption, in place of the result. */
function filmOf(footage: Footage, ending?: string): Film {
  const { catalogue, steps, matches } = footage
  const [first] = matches

  function caption(at: number): [string, string] {
    const [match = first, next] = [matches[at], steps[at]?.command]
    const place = `Round ${roundOf(match.duel)}`
    if (next === undefined) return [place, ending ?? resultOf(catalogue, match)]
    const against = next.side === first.seat ? 'Next' : 'The rival'
    const who = isShared(match) ? contenderOn(catalogue, match, next.side).name : against
    return [place, `${who}: ${describeDuelMove(catalogue, match.duel, next)}`]
  }

  function duration(at: number, speed: Speed): number {
    const step = steps[at - 1]
    const viewer = step && isShared(first) ? step.before.duel.active : first.seat
    const playback = step ? timeToShow(DUEL_SCRIPT, viewOf(step.before.duel, viewer), step.events, speed) : 0
    return playback + (steps[at]?.command.type === 'end' ? DWELL_MS / 2 : DWELL_MS) / hasteOf(speed)
  }

  return {
    length: steps.length,
    chapters: chaptersOf(catalogue, matches),
    caption,
    duration,
    Stage: (props) => <Stage {...props} footage={footage} />,
    harmless: '.duel-bar',
  }
}

/** A duel's replay, its review, and practice from it. */
export function duelProgramme(
  catalogue: DuelCatalogue,
  { reel }: DuelRecording,
  onStaged: Footage['onStaged'],
): Programme {
  const { first, steps } = reel
  const footage = footageOf(catalogue, first, steps, onStaged)
  const { matches } = footage
  const film = filmOf(footage)
  // Of two players, it is the loser who has something to try again.
  const winner = matches.at(-1)?.duel.result?.winner
  const learner = isShared(first) && winner !== undefined ? rivalOf(winner) : first.seat
  const ownTurns = film.chapters
    .flatMap(({ turns }) => turns)
    .filter(({ at }) => matches[at]?.duel.active === learner)
  const lastStand = ownTurns.findLast(({ at }) => matches[at]?.duel.result === null)?.at ?? 0

  return {
    film,
    playableAt: (at) => (matches[at]?.duel.result ? lastStand : at),
    Practice: (props) => <Practice {...props} footage={footage} />,
    ...duelReview(catalogue, reel, (at, line, ending) =>
      filmOf(footageOf(catalogue, matches[at] ?? first, line, onStaged), ending),
    ),
  }
}
