import { createEffect, createMemo, createSignal, on, useContext, type Accessor } from 'solid-js'
import { HERO_ID, type InstanceId, type Target, type UnitId } from '../../engine'
import type { BattleActor, BattleSnapshot } from '../../machines/battle'
import type { Point } from '../../machines/drag'
import { hasChoiceOfTarget, livingEnemies, reachOf, type Held } from '../../machines/selection'
import { useCatalogue } from '../game'
import { InspectionContext } from '../inspection/context'
import { closest, listen } from '../kit/dom'
import { swallowClick } from '../kit/gestures'
import { KEY_PRIORITY, useKeys } from '../kit/keys'
import { topModal } from '../kit/modal'
import { useDrag, type DragInput } from '../table/drag-input'
import { cardInHand } from '../table/Hand'
import { useTableKeys } from '../table/keys'
import { unitElement } from './Unit'

export interface BattleInput extends Pick<DragInput, 'drag' | 'press'> {
  /** The units that the held card can be played on. */
  readonly targets: Accessor<readonly UnitId[]>
  readonly aimed: Accessor<UnitId | null>
  readonly aimAt: (unit: UnitId | null) => void
  /** For a dragged card that needs a target: the top of the hand. */
  readonly aimsAbove: Accessor<number | null>
  readonly armed: Accessor<boolean>
  readonly pick: (held: Held, byKey: boolean) => void
  readonly playOn: (unit: UnitId) => void
}

const card = (instance: InstanceId): Held => ({ kind: 'card', instance })

function unitAt({ x, y }: Point): UnitId | null {
  const id = closest(document.elementFromPoint(x, y), '[data-unit]')?.dataset.unit
  return id === undefined ? null : Number(id)
}

/** Turns drags, clicks and keys into the battle machine's events. All three end in its one `play`. */
export function useBattleInput(actor: BattleActor, state: Accessor<BattleSnapshot>): BattleInput {
  const catalogue = useCatalogue()
  const inspection = useContext(InspectionContext)
  const held = createMemo(() => state().context.held)
  const run = createMemo(() => state().context.run)
  const hand = createMemo(() => state().context.shown.piles.hand.map(({ instance }) => instance))
  const reach = createMemo((): Target | null => {
    const holding = held()
    return holding && reachOf(catalogue, run(), holding)
  })
  const targets = createMemo(() =>
    reach() === null ? [] : reach() === 'Self' ? [HERO_ID] : livingEnemies(run().scene.battle),
  )
  const mustAim = (): boolean => {
    const holding = held()
    return holding !== null && hasChoiceOfTarget(catalogue, run(), holding)
  }
  const [pointedAt, aimAt] = createSignal<UnitId | null>(null)
  let handTop = 0

  /** Where the held card would land if it were let go here. Null for nowhere. */
  function landing(at: Point): { target?: UnitId } | null {
    if (reach() !== 'One Enemy') return at.y < handTop ? {} : null
    const target = unitAt(at)
    return target !== null && targets().includes(target) ? { target } : null
  }

  function play(aim: { target?: UnitId } | null): boolean {
    const holding = held()
    actor.send(holding && aim ? { type: 'play', held: holding, ...aim } : { type: 'put-down' })
    return holding !== null
  }

  const { drag, press, cancel } = useDrag({
    onLift: (instance) => {
      handTop = cardInHand(instance)?.parentElement?.getBoundingClientRect().top ?? 0
      if (held()?.instance !== instance) actor.send({ type: 'pick', held: card(instance) })
      if (held()?.instance !== instance) cancel()
    },
    onDrop: (_instance, at) => play(landing(at)),
    onCancel: () => actor.send({ type: 'put-down' }),
  })
  const dropHere = createMemo(() => {
    const record = drag()
    return record && landing(record.at)
  })

  function putDown(): boolean {
    const holding = held()
    if (holding !== null && closest(document.activeElement, '[data-unit]'))
      cardInHand(holding.instance)?.focus()
    cancel()
    play(null)
    return holding !== null
  }

  function pick(picked: Held, byKey: boolean): void {
    cancel()
    actor.send({ type: 'pick', held: picked })
    if (byKey) (mustAim() ? unitElement(targets()[0]) : cardInHand(held()?.instance))?.focus()
  }

  // Whatever else takes the card away, such as the end of the turn, takes the drag with it.
  createEffect(on(held, (holding) => holding?.instance !== drag()?.instance && drag() !== null && cancel()))
  createEffect(
    on(
      () => inspection?.isOpen(),
      (open) => open && (cancel(), play(null)),
    ),
  )

  useTableKeys({
    hand,
    targets: () => (mustAim() ? targets().flatMap((id) => unitElement(id) ?? []) : []),
    pick: (instance) => pick(card(instance), true),
    confirm: () => held() !== null && play({}),
    putDown,
    endTurn: () => actor.send({ type: 'end-turn' }),
    undo: () => actor.send({ type: 'undo' }),
  })

  /** Input during the enemies' turn hurries it, and does nothing else: it was not aimed at what comes next. */
  function hurry(): boolean {
    const waiting = !state().hasTag('ready') && topModal() === undefined
    if (waiting) actor.send({ type: 'hurry' })
    return waiting
  }
  useKeys(KEY_PRIORITY.screen, (key) =>
    key !== 'Escape' && key !== 'Tab' && hurry() ? 'handled' : undefined,
  )
  listen('pointerdown', ({ target }) => !closest(target, '.hud') && hurry() && swallowClick())
  listen(
    'click',
    ({ target }) =>
      target instanceof Element && target.isConnected && !closest(target, 'button') && play(null),
  )

  return {
    drag,
    press: (instance, event) =>
      state().matches({ fighting: { turn: 'player' } }) &&
      run().scene.battle.choice === null &&
      press(instance, event),
    targets,
    aimed: () => (drag() ? (dropHere()?.target ?? null) : pointedAt()),
    aimAt,
    aimsAbove: () => (drag() && reach() === 'One Enemy' ? handTop : null),
    armed: () => dropHere() !== null,
    pick,
    playOn: (unit) => play(targets().includes(unit) ? { target: unit } : null),
  }
}
