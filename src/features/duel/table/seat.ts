import { type Accessor, createMemo } from 'solid-js'
import type { SnapshotFrom } from 'xstate'
import {
  arrivalBonus,
  type AttackForecast,
  type DuelCatalogue,
  type DuelCopy,
  type DuelView,
  forecastAttack,
  forecastRound,
  forecastTurn,
  heroAt,
  type Match,
  type Place,
  type Side,
  viewOf,
} from '../../../engine/duel'
import type { InstanceId } from '../../../engine/shared/cards'
import { type ResolvedDuelCard, resolveDuelCard } from '../../../text/duel/cards'
import { closest } from '../../../ui/input/events'
import { ACTION_PRIORITY, useActions } from '../../../ui/input/keys'
import { untilCleanup } from '../../../ui/kit/actor'
import { type TableInput, useTableInput } from '../../../ui/table/input'
import { type Aftermath, aftermathOf } from './board/aftermath'
import { keyOf, type OnShown, placeOf, type TargetProps } from './board/places'
import type { DuelTableActor } from './machine'
import { type Warning, warningOf } from './outlook'
import { placesOf, POWER, powerOf, whyNot } from './plays'

export type TableState = Accessor<SnapshotFrom<DuelTableActor>>

/** The table as one side has it: what it holds, what it can do, and what would come of that. */
export interface Seat {
  readonly match: Accessor<Match>
  readonly shown: Accessor<DuelView>
  readonly ready: Accessor<boolean>
  readonly choosing: Accessor<boolean>
  readonly hand: Accessor<readonly DuelCopy[]>
  readonly held: Accessor<InstanceId | null>
  /** As it would arrive where it is aimed. */
  readonly heldCard: Accessor<ResolvedDuelCard | null>
  readonly whyNot: (card: InstanceId) => string | null
  readonly playable: Accessor<number>
  readonly powerLeft: Accessor<boolean>
  readonly forecast: Accessor<AttackForecast | null>
  readonly aftermath: Accessor<ReadonlyMap<InstanceId, Aftermath> | null>
  readonly warning: Accessor<Warning | null>
  readonly input: TableInput
  readonly pick: (card: InstanceId, byKey: boolean) => void
  readonly targetProps: (at: Place) => TargetProps
  readonly onShown: OnShown
}

/** Joins the shared table input to the table's machine. */
export function useSeat(
  catalogue: DuelCatalogue,
  actor: DuelTableActor,
  state: TableState,
  side: Side,
): Seat {
  const match = createMemo(() => state().context.match)
  const shown = createMemo(() => state().context.shown)
  const held = createMemo(() => state().context.held)
  const seated = createMemo(() => state().context.seated && shown().side === side)
  const ready = createMemo(() => state().hasTag('ready'))
  const choosing = createMemo(() => state().matches({ turn: { player: 'choosing' } }))
  const hand = createMemo(() =>
    seated() ? shown().players[side].hand.filter((copy): copy is DuelCopy => copy.card !== null) : [],
  )
  const heldCopy = createMemo(() =>
    held() === POWER
      ? powerOf(catalogue, shown().players[side])
      : hand().find((copy) => copy.instance === held()),
  )
  const heldFace = createMemo(() => {
    const copy = heldCopy()
    return copy ? resolveDuelCard(catalogue, copy) : null
  })
  const mustAim = (): boolean => heldFace() !== null && heldFace()?.target !== 'No Target'
  const targets = createMemo(() => placesOf(catalogue, match().duel, side, held()).map(keyOf))
  const readyView = createMemo(() => (ready() ? viewOf(match().duel, side) : null))
  const canPlay = (card: InstanceId): boolean => placesOf(catalogue, match().duel, side, card).length > 0
  const onShown: OnShown = (listener) => untilCleanup(actor.on('shown', ({ event }) => listener(event)))

  function drop(at: Place): boolean {
    const card = held()
    if (card !== null) actor.send({ type: 'drop', card, at })
    return card !== null
  }

  function putDown(): void {
    // The shared input hands the focus back only to a card.
    if (held() === POWER && closest(document.activeElement, '[data-target]'))
      document.querySelector<HTMLElement>('[data-power][aria-pressed]')?.focus()
    actor.send({ type: 'put-down' })
  }

  const input = useTableInput({
    hand: () => hand().map(({ instance }) => instance),
    held,
    targets,
    // An arrow starts from the hand, so the power is carried.
    delivery: () => (heldFace()?.type === 'Spell' && mustAim() && held() !== POWER ? 'arrow' : 'carry'),
    mustAim,
    ready,
    canDrag: () => !choosing(),
    pick: (card) => actor.send({ type: 'pick', card }),
    play: (target) => drop(placeOf(target) ?? heroAt(side)),
    putDown,
    hurry: () => actor.send({ type: 'hurry' }),
    endTurn: () => actor.send({ type: 'end-turn' }),
    undo: () => actor.send({ type: 'undo' }),
  })
  const pick: Seat['pick'] = (card, byKey) => input.pick(() => actor.send({ type: 'pick', card }), byKey)

  // The power has the key and the trigger that the Climb gives to a consumable.
  useActions(ACTION_PRIORITY.screen, (action) => {
    if (!ready() || (action !== 'item-1' && action !== 'next-item')) return undefined
    if (held() === POWER) putDown()
    else pick(POWER, true)
    return 'handled'
  })

  const aimedBonus = createMemo(() => {
    const [at, face] = [placeOf(input.aimed()), heldFace()]
    return at?.kind === 'lane' && face && targets().includes(keyOf(at))
      ? arrivalBonus(shown(), at, face.keywords)
      : 0
  })
  const heldCard = createMemo(() => {
    const copy = heldCopy()
    return copy ? resolveDuelCard(catalogue, copy, aimedBonus()) : null
  })
  const playable = createMemo(() => hand().filter(({ instance }) => canPlay(instance)).length)
  const powerLeft = createMemo(() => canPlay(POWER))
  const forecast = createMemo(() => {
    const view = readyView()
    return view && forecastAttack(catalogue, view)
  })
  const aftermath = createMemo(() => {
    const view = readyView()
    return view && aftermathOf(catalogue, view)
  })
  const warning = createMemo(() => {
    const view = readyView()
    if (view === null) return null
    const round = match().puzzle ? null : forecastRound(catalogue, view)
    return warningOf({ turn: forecastTurn(catalogue, view), round }, side)
  })

  return {
    match,
    shown,
    ready,
    choosing,
    hand,
    held,
    heldCard,
    whyNot: (card) => whyNot(catalogue, match().duel, side, card),
    playable,
    powerLeft,
    forecast,
    aftermath,
    warning,
    input,
    pick,
    onShown,
    targetProps: (at) => ({
      own: at.side === side,
      aiming: held() !== null,
      targetable: targets().includes(keyOf(at)),
      aimed: input.aimed() === keyOf(at),
      onShown,
      onAim: (aimed) => input.aimAt(aimed ? keyOf(at) : null),
      onDrop: () => drop(at),
    }),
  }
}
