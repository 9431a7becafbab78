import { createEffect, createMemo, createSignal, type JSX, on, Show, untrack } from 'solid-js'
import { kindOf, rivalOf, type Side } from '../../../engine/duel'
import { printedDuelCard, resolveDuelCard } from '../../../text/duel/cards'
import { explainRefusal } from '../../../text/duel/refusals'
import { Icon } from '../../../ui/art/Picture'
import { Card } from '../../../ui/card/Card'
import { Button } from '../../../ui/kit/Button'
import { type Notice, Toast } from '../../../ui/kit/Toast'
import { untilCleanup, useSnapshot } from '../../../ui/kit/actor'
import { useAside } from '../../../ui/kit/aside'
import { useCatalogue } from '../../../ui/kit/context'
import { flag } from '../../../ui/kit/dom'
import { DragLayer } from '../../../ui/table/DragLayer'
import { Hand } from '../../../ui/table/Hand'
import { byKey } from '../../../ui/table/input'
import { allowsHints, contenderOn } from '../context/levels'
import type { DuelModeRef } from '../context/mode'
import { Brief } from './Brief'
import { Coach } from './Coach'
import { DuelLog } from './DuelLog'
import { Duellist } from './Duellist'
import { EndTurn } from './EndTurn'
import { Mulligan } from './Mulligan'
import { Speech } from './Speech'
import { SpellFlights } from './SpellFlights'
import { Lanes } from './board/Lanes'
import { roundOf } from './log'
import type { DuelTableActor } from './machine'
import { POWER } from './plays'
import { type TableState, useSeat } from './seat'
import { speakerOf } from './voice'

interface TableProps {
  readonly mode: DuelModeRef
  readonly actor: DuelTableActor
  readonly state: TableState
  /** Whose side is the near one. It never changes: a table that turns is made anew. */
  readonly side: Side
}

export function Table(props: TableProps): JSX.Element {
  const { mode, actor, state, side } = untrack(() => ({ ...props }))
  const { duel: catalogue } = useCatalogue()
  const aside = useAside()
  const modeState = useSnapshot(mode)
  const open = (overlay: 'pause' | 'hint'): void =>
    mode.getSnapshot().context.host.send({ type: 'open', overlay })
  const seat = useSeat(catalogue, actor, state, side)
  const { match, shown, ready, input } = seat
  const opening = untrack(match)
  const kind = kindOf(opening)
  const hasHint = aside ? aside === 'practice' && kind !== 'two-players' : allowsHints(opening)
  const lastPlayed = createMemo(() => state().context.rivalsPlay)
  const marked = createMemo(() => state().context.marked)
  const mayRedraw = (): boolean => aside !== 'watching' && ready() && match().duel.players[side].mayRedraw

  const [notice, setNotice] = createSignal<Notice | null>(null)
  untilCleanup(
    mode.on('refused', ({ refusal }) => setNotice({ code: refusal.code, text: explainRefusal(refusal) })),
  )
  seat.onShown(() => setNotice(null))
  createEffect(on(seat.held, (held) => held !== null && setNotice(null)))
  untilCleanup(actor.on('taken-back', () => setNotice(null)))

  function whoseTurn(): string {
    if (kind === 'two-players') return `${contenderOn(catalogue, opening, shown().active).name}’s turn`
    return shown().active === side ? 'Your turn' : 'Rival’s turn'
  }

  return (
    <>
      <header class="hud duel-bar">
        <Show when={hasHint}>
          <button type="button" class="duel-hint" aria-label="Hint" onClick={() => open('hint')}>
            ?
          </button>
        </Show>
        <DuelLog entries={match().log} turned={side !== opening.seat} />
        <button type="button" aria-label="Pause" onClick={() => open('pause')}>
          <Icon id="menu" />
        </button>
      </header>
      <Duellist seat={seat} side={rivalOf(side)} />
      <Show when={speakerOf(catalogue, opening)}>
        {(rival) => <Speech rival={rival()} match={opening} view={shown()} />}
      </Show>
      <div class="duel-field">
        <Brief match={opening} seat={side} />
        <Lanes
          view={shown()}
          forecast={seat.forecast()}
          aftermath={seat.aftermath()}
          heldKeywords={seat.heldCard()?.keywords ?? []}
          targetProps={seat.targetProps}
          onShown={seat.onShown}
        />
      </div>
      <Duellist seat={seat} side={side} />
      <Show when={lastPlayed()} keyed>
        {({ card }) => (
          <figure class="last-played" data-fresh={flag(shown().active !== side && shown().phase === 'act')}>
            <figcaption>Rival’s last play</figcaption>
            <Card card={printedDuelCard(catalogue, card)} />
          </figure>
        )}
      </Show>
      <Hand
        copies={seat.hand()}
        resolve={(copy) => resolveDuelCard(catalogue, copy)}
        selected={seat.held() ?? undefined}
        marked={marked()}
        dragged={input.drag()?.instance}
        whyNot={(card) => (seat.choosing() ? null : seat.whyNot(card))}
        onPick={(card, event) => seat.pick(card, byKey(event))}
        onPress={input.press}
      />
      <div class="duel-strip">
        <Button
          class="undo"
          tone="quiet"
          disabled={!ready() || modeState().context.undo.length === 0}
          onClick={() => actor.send({ type: 'undo' })}
        >
          <Icon id="undo" />
          <span>Undo</span>
        </Button>
        <Show when={seat.held() === POWER && seat.heldCard()}>
          {(power) => (
            <p class="duel-held" aria-hidden="true">
              <strong>{power().name}:</strong> {power().text}
            </p>
          )}
        </Show>
        <Show when={mayRedraw()}>
          <Mulligan marked={seat.choosing() ? marked().length : null} send={(event) => actor.send(event)} />
        </Show>
        <Show
          when={kind === 'puzzle'}
          fallback={
            <h1 class="duel-round">
              <span class="gilt">Round {roundOf(shown())}</span> <small>{whoseTurn()}</small>
            </h1>
          }
        >
          <Button class="puzzle-hint" onClick={() => open('hint')}>
            Hint
          </Button>
        </Show>
        <Show when={opening.puzzle?.grade === 'lesson' && seat.warning()}>
          {(warning) => (
            <Coach
              held={seat.heldCard()}
              cardsLeft={seat.playable() > 0}
              powerLeft={seat.powerLeft()}
              wins={warning().wins}
            />
          )}
        </Show>
      </div>
      <EndTurn
        warning={seat.warning()}
        playable={seat.playable()}
        powerLeft={seat.powerLeft()}
        resting={state().hasTag('resting')}
        onEnd={input.endTurn}
      />
      <DragLayer
        drag={input.drag()}
        card={seat.heldCard()}
        aimsAbove={input.aimsAbove()}
        armed={input.armed()}
      />
      {/* A flight outlives its spell, which Undo may have put back in a hand that is now hidden. */}
      <Show when={state().context.seated}>
        <SpellFlights droppedAt={input.droppedAt} onShown={seat.onShown} />
      </Show>
      <Toast notice={notice()} />
    </>
  )
}
