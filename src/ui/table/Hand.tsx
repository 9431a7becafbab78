import { createMemo, createSignal, type JSX, Show } from 'solid-js'
import type { InstanceId } from '../../engine/shared/cards'
import { Card } from '../card/Card'
import { type Copies, EachCopy } from '../card/EachCopy'
import { FACE } from '../card/slots'
import type { Strip } from '../card/strip'
import type { Point } from '../input/drag-machine'
import { flag, useMedia, useSize } from '../kit/dom'
import { useAttention } from './attention'
import { CardTerms, TermsMark } from './CardTerms'
import { cardBeingRead, readCard } from './drag-input'
import { fanStep, frontRowOf, type Place, placeAround, placeInFan, rowsFor } from './fan'
import { useSlide } from './slide'
import './Hand.css'

/** In pixels, on a screen that is held in the hand. */
const LEAST_RULES = 10

/** For this long after a tap, a finger may still be on its way to where a neighbour lay. */
const ON_ITS_WAY_MS = 600

/** In pixels: how near to the first tap, or to the open card's middle, a second one is plainly meant for it. */
const NEAR = { tap: 24, middle: 16 }

interface HandProps<Copy> extends Copies<Copy> {
  readonly selected?: InstanceId
  /** The cards picked for a choice. */
  readonly marked?: readonly InstanceId[]
  readonly dragged?: InstanceId
  /** Why a card cannot be played now, or null if it can. */
  readonly whyNot: (instance: InstanceId) => string | null
  /** A word for the extra part that a card would do if it were played now, or null. */
  readonly primed?: (instance: InstanceId) => string | null
  readonly onPick: (instance: InstanceId, event: MouseEvent) => void
  readonly onPress?: (instance: InstanceId, event: PointerEvent) => void
}

export function cardInHand(instance: InstanceId | undefined): HTMLElement | null {
  return document.querySelector<HTMLElement>(`[data-zone=hand] [data-instance="${instance ?? ''}"]`)
}

/** Where a card lies in the hand, or last lay: it may have left the page. */
export function placeInHand(
  hand: HTMLElement,
  card: HTMLElement,
): { top: number; centre: Point; width: number } {
  const { x, top, width, height } = hand.getBoundingClientRect()
  const centre = { x: x + width * Number(card.style.getPropertyValue('--centre')), y: top + height / 2 }
  return { top, centre, width: hand.querySelector('.hand-gauge')?.clientWidth ?? 0 }
}

export function Hand<Copy extends { readonly instance: InstanceId }>(props: HandProps<Copy>): JSX.Element {
  const [element, setElement] = createSignal<HTMLElement>()
  const size = useSize(element)
  const [gauge, setGauge] = createSignal<HTMLElement>()
  const gauged = useSize(gauge)
  const [roomGauge, setRoomGauge] = createSignal<HTMLElement>()
  const room = useSize(roomGauge)
  const touch = useMedia('(any-pointer: coarse)')
  const phone = useMedia('(any-pointer: coarse), (max-width: 450px)')
  const compact = useMedia('(orientation: portrait), (max-height: 480px)')
  const canHover = useMedia('(hover: hover)')
  const count = createMemo(() => props.copies.length)
  const rows = createMemo(() => rowsFor(count(), room().width / gauged().width, touch()))
  const inRow = (): number => frontRowOf(count(), rows())
  const isMeasured = createMemo(() => gauged().width > 0 && size().width > 0)
  const shareOf = (length: number): number => (isMeasured() ? length / size().width : 1)
  const indexOf = (instance?: InstanceId): number =>
    props.copies.findIndex((copy) => copy.instance === instance)
  const selected = createMemo(() => props.selected)
  const dragged = createMemo(() => props.dragged)
  const { raised, open, attended, handlersOf } = useAttention({
    inHand: (instance) => indexOf(instance) >= 0,
    selected,
    dragged,
    compact,
  })
  const openAt = createMemo(() => indexOf(open()))

  function placeOf(index: number): Place {
    const card = shareOf(gauged().width)
    if (openAt() < 0) return placeInFan(index, count(), rows(), card)
    const opening = { index: openAt(), card, room: shareOf(room().width), large: shareOf(gauged().height) }
    return placeAround(index, count(), rows(), opening)
  }

  function stripOf(shown: number, isOpen: boolean): Strip {
    const unit = (isOpen ? gauged().height : gauged().width) / FACE.width
    const least = isOpen || phone() ? LEAST_RULES : 0
    return {
      width: Math.floor(shown * FACE.width),
      height: Math.floor(room().height / (isOpen ? 1 : rows()) / unit),
      leastRules: Math.ceil((least / unit) * 10) / 10,
    }
  }

  let isFinger = false
  let lastTap = { x: 0, time: -Infinity }
  function isStray({ clientX, timeStamp }: MouseEvent, instance: InstanceId): boolean {
    const box = cardInHand(instance)?.getBoundingClientRect()
    if (box === undefined || open() !== instance || timeStamp - lastTap.time > ON_ITS_WAY_MS) return false
    return Math.abs(clientX - lastTap.x) > NEAR.tap && Math.abs(clientX - box.x - box.width / 2) > NEAR.middle
  }

  function pick(instance: InstanceId, event: MouseEvent): void {
    const isTap = isFinger && event.detail > 0
    if (isTap && isStray(event, instance)) return
    if (isTap) lastTap = { x: event.clientX, time: event.timeStamp }
    const isRefused = props.whyNot(instance) !== null
    props.onPick(instance, event)
    // A mouse reads by hovering.
    readCard(isRefused && (isTap || event.detail === 0) ? instance : undefined)
  }

  return (
    <div
      ref={setElement}
      class="hand"
      data-zone="hand"
      data-rows={rows()}
      data-parted={flag(openAt() >= 0)}
      role="group"
      aria-label="Your hand"
      style={{
        '--legible-scale': gauged().height / gauged().width || 1,
        '--reach': inRow() > 1 ? fanStep(inRow()) * (inRow() - 1) : 0,
      }}
    >
      <i ref={setGauge} class="hand-gauge" />
      <i ref={setRoomGauge} class="hand-room" />
      <EachCopy copies={props.copies} resolve={props.resolve}>
        {(card, instance, index) => {
          const place = createMemo(() => placeOf(index()))
          const whyNot = createMemo(() => props.whyNot(instance))
          const primed = createMemo(() => (whyNot() === null ? props.primed?.(instance) : null) ?? undefined)
          const isSelected = createMemo(() => props.selected === instance)
          const isRaised = createMemo(() => raised() === instance)
          const isOpen = createMemo(() => open() === instance)
          const isExplained = (): boolean =>
            isRaised() && !compact() && (attended() === instance || !canHover())
          const shown = createMemo(() => place().shown)
          const strip = createMemo(() =>
            isRaised() || !isMeasured() ? undefined : stripOf(shown(), isOpen()),
          )
          const centre = createMemo(() => place().centre)
          const handlers = handlersOf(instance)
          useSlide(
            () => centre(),
            () => size().width,
            () => cardInHand(instance)?.firstElementChild,
          )
          return (
            <Card
              card={card()}
              strip={strip()}
              tab={primed()}
              lean={isRaised() || isSelected() || dragged() === instance ? 0 : place().lean}
              beside={
                <>
                  <Show when={isExplained()}>
                    <CardTerms card={card()} side={place().centre > 0.5 ? 'left' : 'right'} />
                  </Show>
                  <Show when={isOpen() && card().terms.length > 0}>
                    <TermsMark />
                  </Show>
                </>
              }
              note={whyNot() ?? primed()?.concat(' is ready.')}
              aria-pressed={isSelected() || props.marked?.includes(instance) === true}
              data-marked={flag(props.marked?.includes(instance))}
              data-selected={flag(isSelected())}
              data-read={flag(cardBeingRead() === instance)}
              data-raised={flag(isRaised())}
              data-open={flag(isOpen())}
              data-dragged={flag(props.dragged === instance)}
              data-unplayable={flag(whyNot())}
              data-primed={primed()}
              style={{ '--centre': place().centre, '--lean': place().lean, '--row': place().row }}
              {...handlers}
              onPick={(event) => pick(instance, event)}
              onPointerDown={(event) => {
                isFinger = event.pointerType === 'touch'
                props.onPress?.(instance, event)
              }}
            />
          )
        }}
      </EachCopy>
    </div>
  )
}
