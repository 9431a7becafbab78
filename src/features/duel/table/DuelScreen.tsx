import { createMemo, For, type JSX, Match, Show, Switch, untrack } from 'solid-js'
import { usePause } from '../../../ui/input/escape'
import { Screen } from '../../../ui/kit/Screen'
import { useSnapshot } from '../../../ui/kit/actor'
import { useAside } from '../../../ui/kit/aside'
import { flag } from '../../../ui/kit/dom'
import type { DuelModeRef } from '../context/mode'
import { Curtain } from './Curtain'
import { Outcome, PuzzleOutcome } from './Outcome'
import { Table } from './Table'
import type { DuelTableActor } from './machine'
import './DuelScreen.css'
import './DuelScreen.wide.css'

export function DuelScreen(props: {
  readonly mode: DuelModeRef
  readonly actor: DuelTableActor
}): JSX.Element {
  const { mode, actor } = untrack(() => ({ ...props }))
  const aside = useAside()
  const state = useSnapshot(actor)
  const match = createMemo(() => state().context.match)
  const side = createMemo(() => state().context.shown.side)
  const announcement = createMemo(() => state().context.announcement)
  const isOver = (): boolean => !aside && state().matches({ turn: 'over' })
  const pause = (): void => mode.getSnapshot().context.host.send({ type: 'open', overlay: 'pause' })
  usePause(pause)

  return (
    <Screen
      name="duel"
      class="duel"
      backdrop="duel"
      label="Lane Duel"
      view={side()}
      ready={state().hasTag('ready') && !state().hasTag('resting')}
      data-playing={flag(state().hasTag('playing'))}
      data-turn={state().context.shown.turn}
    >
      <p class="unseen" role="status" data-spoken>
        {/* A new node each time, or the same words twice would be spoken once. */}
        <Show when={announcement()} keyed>
          {({ summary }) => <span>{summary}</span>}
        </Show>
      </p>
      <For each={[side()]}>{(near) => <Table mode={mode} actor={actor} state={state} side={near} />}</For>
      <Switch>
        <Match when={state().matches({ turn: 'curtain' })}>
          <Curtain match={match()} onTakeSeat={() => actor.send({ type: 'take-seat' })} onPause={pause} />
        </Match>
        <Match when={isOver() && match().puzzle}>
          <PuzzleOutcome mode={mode} match={match()} />
        </Match>
        <Match when={isOver() && match().duel.result}>
          {(result) => <Outcome mode={mode} match={match()} result={result()} />}
        </Match>
      </Switch>
    </Screen>
  )
}
