import { createComputed, createSignal, type JSX, on, Show, untrack } from 'solid-js'
import { enqueueActions } from 'xstate'
import { apply, type Catalogue, type Command, type GameEvent, type Run } from '../../../engine/climb'
import type { ClimbStep } from '../../../profile/recording/climb-tape'
import { CatalogueContext } from '../../../ui/kit/context'
import type { Film, StageProps } from '../../../ui/replay/programme'
import { ClimbScreen } from '../ClimbScreen'
import { LaterScreen } from '../LaterScreen'
import { RunDialog } from '../RunDialogs'
import { type ClimbActor, climbMachine } from '../machine'
import { GODS } from '../gods'
import { Candidates } from './Candidates'
import { useChosenMark } from './chosen'
import { captionOf, chaptersOf, durationOf, momentsOf } from './script'
import { type Moment, type OnStaged, useSandbox } from './sandbox'
import './film.css'

interface Cue extends Moment {
  readonly events: readonly GameEvent[]
}

/** The commands that the film gives, each with what came of it. No command from a screen is among them. */
const cues = new WeakMap<Command, Cue>()

/** The Climb's own machine, with the tape in place of the engine. The offers of a victory can still be leafed through. */
const watchedClimb = climbMachine.provide({
  actions: {
    applyCommand: enqueueActions(({ context: { catalogue, run: before }, enqueue }, command: Command) => {
      const leafed = before && command.type === 'show-cards' && apply(catalogue, before, command)
      const cue = leafed && leafed.ok ? { run: leafed.state, events: [] } : cues.get(command)
      if (before === null || cue === undefined) return
      const { events, ...moment } = cue
      enqueue.assign(moment)
      enqueue.raise({ type: 'applied', run: cue.run, events })
      enqueue.emit({ type: 'applied', before, run: cue.run, events })
    }),
  },
})

function give(actor: ClimbActor, cue: Cue): void {
  const command: Command = { type: 'proceed' }
  cues.set(command, cue)
  actor.send({ type: 'command', command })
}

const siteOf = (run: Run | undefined): string | undefined =>
  run?.scene.kind === 'battle' ? run.scene.engagement.site : undefined

interface Footage {
  readonly catalogue: Catalogue
  readonly moments: readonly Moment[]
  readonly steps: readonly ClimbStep[]
  readonly onStaged: OnStaged
}

function Stage(props: StageProps & { readonly footage: Footage }): JSX.Element {
  const { catalogue, moments, steps, onStaged } = untrack(() => props.footage)
  const sandbox = useSandbox(catalogue, onStaged)
  const [actor, setActor] = createSignal<ClimbActor>()

  function show(at: number, was: number | undefined): void {
    const [moment, climb] = [moments[at], actor()]
    if (moment === undefined) return
    const table = climb?.getSnapshot().children.battle?.getSnapshot().context.run
    if (climb && was === at - 1) give(climb, { ...moment, events: steps[was]?.events ?? [] })
    // Within one battle the table is only set anew, as after Undo. It must not take the run for the one that it has.
    else if (climb && table && siteOf(table) === siteOf(moment.run))
      give(climb, { ...moment, run: { ...moment.run }, events: [{ type: 'table-reset', reason: 'undo' }] })
    else setActor(sandbox.start(watchedClimb, moment, props.speed))
  }
  createComputed(on(() => props.at, show))
  createComputed(
    on(
      () => props.speed,
      (speed) => actor()?.send({ type: 'speed-changed', speed }),
    ),
  )
  useChosenMark(() => steps[props.at]?.command)

  return (
    <CatalogueContext.Provider value={catalogue}>
      <Show when={actor()} keyed>
        {(climb) => (
          <>
            <ClimbScreen actor={climb} away={false} later={LaterScreen} gods={GODS} />
            <Show when={sandbox.dialog()}>{(dialog) => <RunDialog actor={climb} dialog={dialog()} />}</Show>
          </>
        )}
      </Show>
      <Candidates run={moments[props.at]?.run} />
    </CatalogueContext.Provider>
  )
}

/** These steps on the Climb's screens. `ending` is the caption of the last moment. */
export function climbFilm(
  catalogue: Catalogue,
  start: Moment,
  steps: readonly ClimbStep[],
  ending: string,
  onStaged: OnStaged,
): Film & Pick<Footage, 'moments'> {
  const moments = momentsOf(catalogue, start, steps)
  const footage = { catalogue, moments, steps, onStaged }
  const runAt = (at: number): Run => (moments[at] ?? start).run
  return {
    moments,
    length: steps.length,
    chapters: chaptersOf(moments.map(({ run }) => run)),
    caption: (at) => captionOf(catalogue, runAt(at), steps[at]?.command, ending),
    duration: (at, speed) => durationOf(steps[at - 1], runAt(at), speed),
    Stage: (props) => <Stage {...props} footage={footage} />,
    harmless:
      '.hud-counts, .hud-terms, .hud-relics, .pile, .victory-back, [data-offer=card], [data-changes] > button',
  }
}
