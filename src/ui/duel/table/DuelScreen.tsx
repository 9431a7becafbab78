import { createMemo, createSignal, For, Show, untrack, type JSX } from 'solid-js'
import type { InstanceId } from '../../../engine'
import {
  creatureAt,
  explainRefusal,
  forecastAttack,
  forecastTurn,
  heroAt,
  laneAt,
  LANES,
  refusalOf,
  resolveDuelCard,
  rivalOf,
  viewOf,
  type DuelCopy,
  type LanePlace,
  type Place,
  type Side,
} from '../../../engine/duel'
import type { DuelModeActor } from '../../../machines/duel/mode'
import { placesOf, type DuelTableActor } from '../../../machines/duel/table'
import { Icon } from '../../art/Picture'
import { Card } from '../../card/Card'
import { useCatalogue, useGame } from '../../game'
import { usePauseKey } from '../../hud/RunScreen'
import { untilCleanup, useSnapshot } from '../../kit/actor'

import { flag } from '../../kit/dom'
import { Screen } from '../../kit/Screen'
import { Toast, type Notice } from '../../kit/Toast'
import { randomText } from '../../screens/seed'
import { DragLayer } from '../../table/DragLayer'
import { Hand } from '../../table/Hand'
import { byKey, useTableInput } from '../../table/input'
import { RIVALS } from '../levels'
import { DuelLog } from './DuelLog'
import { EndTurn } from './EndTurn'
import { HeroPanel } from './HeroPanel'
import { LaneOutlook } from './LaneOutlook'
import { LaneSlot } from './LaneSlot'
import { Outcome } from './Outcome'
import { keyOf, placeOf, type OnShown, type TargetProps } from './places'
import './DuelScreen.css'

export function DuelScreen(props: {
  readonly mode: DuelModeActor
  readonly actor: DuelTableActor
}): JSX.Element {
  const [mode, actor] = untrack(() => [props.mode, props.actor] as const)
  const { app, state: appState } = useGame()
  const { duel: catalogue } = useCatalogue()
  const state = useSnapshot(actor)
  const { seat, level } = actor.getSnapshot().context.match
  const rival = rivalOf(seat)
  const match = createMemo(() => state().context.match)
  const shown = createMemo(() => state().context.shown)
  const held = createMemo(() => state().context.held)
  const ready = createMemo(() => state().hasTag('ready'))
  const hand = createMemo(() =>
    shown().players[seat].hand.filter((copy): copy is DuelCopy => copy.card !== null),
  )
  const targets = createMemo(() => placesOf(catalogue, match(), held()).map(keyOf))
  const forecast = createMemo(() => (ready() ? forecastAttack(catalogue, viewOf(match().duel, seat)) : null))
  const outlook = createMemo(() => (ready() ? forecastTurn(catalogue, viewOf(match().duel, seat)) : null))
  const heldCard = createMemo(() => {
    const copy = hand().find(({ instance }) => instance === held())
    return copy ? resolveDuelCard(catalogue, copy, seat) : null
  })
  const [notice, setNotice] = createSignal<Notice | null>(null)
  const [lastPlayed, setLastPlayed] = createSignal<DuelCopy>()
  const onShown: OnShown = (listener) => untilCleanup(actor.on('shown', ({ event }) => listener(event)))
  const pick = (card: InstanceId): void => actor.send({ type: 'pick', card })

  function drop(at: Place): boolean {
    const card = held()
    if (card !== null) actor.send({ type: 'drop', card, at })
    return card !== null
  }

  const input = useTableInput({
    hand: () => hand().map(({ instance }) => instance),
    held,
    targets,
    delivery: () => (heldCard()?.type === 'Spell' && heldCard()?.target !== 'No Target' ? 'arrow' : 'carry'),
    mustAim: () => heldCard() !== null && heldCard()?.target !== 'No Target',
    ready,
    canDrag: () => true,
    pick,
    play: (target) => drop(placeOf(target) ?? heroAt(seat)),
    putDown: () => actor.send({ type: 'put-down' }),
    hurry: () => actor.send({ type: 'hurry' }),
    endTurn: () => actor.send({ type: 'end-turn' }),
  })
  usePauseKey()
  untilCleanup(
    mode.on('refused', ({ refusal }) => setNotice({ code: refusal.code, text: explainRefusal(refusal) })),
  )
  onShown((event) => {
    setNotice(null)
    if (event.type === 'played' && event.side === rival) setLastPlayed(event.card)
    if (event.type === 'turn-began' && event.side === rival) setLastPlayed(undefined)
  })

  function whyNot(card: InstanceId): string | null {
    if (placesOf(catalogue, match(), card).length > 0) return null
    const refusal = refusalOf(catalogue, match().duel, { type: 'play', side: seat, card, at: heroAt(seat) })
    return refusal && explainRefusal(refusal)
  }

  const targetProps = (at: Place): TargetProps => ({
    own: at.side === seat,
    targetable: targets().includes(keyOf(at)),
    aimed: input.aimed() === keyOf(at),
    onShown,
    onAim: (aimed) => input.aimAt(aimed ? keyOf(at) : null),
    onDrop: () => drop(at),
  })

  const slot = (at: LanePlace): JSX.Element => (
    <LaneSlot
      {...targetProps(at)}
      at={at}
      creature={creatureAt(shown(), at)}
      active={shown().active === at.side}
    />
  )

  const hero = (side: Side, name: string, figure: string): JSX.Element => (
    <HeroPanel
      {...targetProps(heroAt(side))}
      at={heroAt(side)}
      name={name}
      figure={figure}
      player={shown().players[side]}
      active={shown().active === side}
    />
  )

  return (
    <Screen
      name="duel"
      class="duel"
      backdrop="duel"
      aria-label="Lane Duel"
      ready={ready()}
      data-playing={flag(state().hasTag('playing'))}
      data-turn={shown().turn}
    >
      <header class="hud duel-bar">
        <p>
          Round {Math.ceil(shown().turn / 2)}{' '}
          <span>{shown().active === seat ? 'Your turn' : 'Rival’s turn'}</span>
        </p>
        <DuelLog entries={state().context.log} />
        <button type="button" aria-label="Pause" onClick={() => app.send({ type: 'open', overlay: 'pause' })}>
          <Icon id="menu" />
        </button>
      </header>
      {hero(rival, RIVALS[level].name, 'rival')}
      <div class="lanes">
        <For each={LANES}>
          {(lane) => (
            <div class="lane">
              {slot(laneAt(rival, lane))}
              <LaneOutlook forecast={forecast()?.lanes[lane]} />
              {slot(laneAt(seat, lane))}
            </div>
          )}
        </For>
      </div>
      {hero(seat, 'You', 'warden')}
      <Show when={lastPlayed()} keyed>
        {(copy) => (
          <figure class="last-played" data-fresh={flag(shown().active === rival && shown().phase === 'act')}>
            <figcaption>Rival’s last play</figcaption>
            <Card card={resolveDuelCard(catalogue, { ...copy, instance: null })} />
          </figure>
        )}
      </Show>
      <Hand
        copies={hand()}
        resolve={(copy) => resolveDuelCard(catalogue, copy, seat)}
        selected={held() ?? undefined}
        dragged={input.drag()?.instance}
        whyNot={whyNot}
        onPick={(card, event) => input.pick(() => pick(card), byKey(event))}
        onPress={input.press}
      />
      <EndTurn
        outlook={outlook()}
        seat={seat}
        spent={hand().every(({ instance }) => whyNot(instance) !== null)}
        onEnd={input.endTurn}
      />
      <DragLayer drag={input.drag()} card={heldCard()} aimsAbove={input.aimsAbove()} armed={input.armed()} />
      <Toast notice={notice()} />
      <Show when={state().matches({ turn: 'over' }) && shown().result}>
        {(result) => (
          <Outcome
            match={match()}
            result={result()}
            score={appState().context.duels.record[level]}
            onRematch={() => mode.send({ type: 'rematch', seed: randomText(8) })}
            onLeave={() => mode.send({ type: 'to-lobby' })}
          />
        )}
      </Show>
    </Screen>
  )
}
