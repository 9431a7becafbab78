import { type JSX, onCleanup, onMount } from 'solid-js'
import { type CardCopy, type Pile, type Piles, PILES } from '../../../engine/climb'
import type { InstanceId } from '../../../engine/shared/cards'
import { likenessOf } from '../../../ui/card/likeness'
import type { Point } from '../../../ui/input/drag-machine'
import { sweepAfter } from '../../../ui/kit/sweep'
import { useTransients } from '../../../ui/kit/transient'
import { centreOf, FLIGHT_MS, type Flyer, Flyers } from '../../../ui/table/Flyers'
import { cardInHand, placeInHand } from '../../../ui/table/Hand'
import { slideIn } from '../../../ui/table/slide'
import { useStage } from './stage'

/** The size of a card that is seen from the back, as a share of the window's shorter side. */
const BACK_WIDTH = 0.11
/** How far across the window a played card is held up: between the hero and the enemies. */
const HELD_UP_AT = 0.4
const MOST_SHUFFLED = 5
const DEAL_MS = 340
const OPENING_GAP_MS = 70

interface FlightsProps {
  /** The piles as they really are, even before the page has heard: where a played card ends up. */
  readonly piles: () => Readonly<Piles>
  /** Where a dragged card was let go. */
  readonly droppedAt: (instance: InstanceId) => Point | null
}

const middle = (): Point => ({ x: innerWidth / 2, y: innerHeight * 0.4 })

function placeOf(pile: Pile | null): Point {
  const element = document.querySelector(
    pile === 'powers' ? '[data-hero] .figure' : `[data-pile="${pile ?? ''}"]`,
  )
  return element ? centreOf(element) : middle()
}

/** Shows cards going from pile to pile. */
export function Flights(props: FlightsProps): JSX.Element {
  const stage = useStage()
  const [flyers, launch] = useTransients<Flyer>(FLIGHT_MS, sweepAfter)
  /** Measuring waits for the next frame, which has to lay the page out anyway. */
  let waiting: (() => () => void)[] = []
  let frame = 0
  onCleanup(() => cancelAnimationFrame(frame))

  function measureThenDo(task: () => () => void): void {
    waiting.push(task)
    frame ||= requestAnimationFrame(() => {
      const measured = waiting.map((measure) => measure())
      waiting = []
      frame = 0
      for (const start of measured) start()
    })
  }

  function deal(instance: InstanceId, from: Pile | null, delay = 0): void {
    measureThenDo(() => {
      const card = cardInHand(instance)
      if (card === null) return () => undefined
      const [start, { x, width, bottom }] = [placeOf(from), card.getBoundingClientRect()]
      // A card shrinks towards the middle of its foot.
      const away = { x: start.x - x - width / 2, y: start.y - bottom, shrunk: 0.8 }
      const pace = stage.pace()
      return () => slideIn(card.firstElementChild, { ...away, waits: delay * pace, takes: DEAL_MS * pace })
    })
  }

  function flyFaceDown(from: Pile | null, to: Pile, turn: number): void {
    measureThenDo(() => {
      const width = BACK_WIDTH * Math.min(innerWidth, innerHeight)
      const flyer = { likeness: null, from: placeOf(from), via: null, to: placeOf(to), width, turn }
      return () => launch(flyer)
    })
  }

  /** Where a played card is, now that it has been played. */
  function restingPlace(instance: InstanceId): Pile {
    return PILES.find((pile) => props.piles()[pile].some((copy) => copy.instance === instance)) ?? 'discard'
  }

  /** Called while the card is still in the page. */
  function leaveHand({ instance }: CardCopy, pile: Pile | null): void {
    const card = cardInHand(instance)
    const hand = card?.parentElement
    if (!card || !hand) return
    const played = pile === 'playing'
    const end = played ? restingPlace(instance) : pile
    const [likeness, dropped, turn] = [
      likenessOf(card),
      props.droppedAt(instance),
      played ? 0 : waiting.length,
    ]
    measureThenDo(() => {
      const { top, centre, width } = placeInHand(hand, card)
      const from = dropped ?? centre
      const via = played ? { x: innerWidth * HELD_UP_AT, y: Math.min(from.y, top - width * 0.15) } : null
      const to = end === 'exhaust' ? null : placeOf(end)
      return () => launch({ likeness, from, via, to, width, turn })
    })
  }

  onMount(() => {
    if (stage.pace() > 0)
      props.piles().hand.forEach(({ instance }, index) => deal(instance, 'draw', index * OPENING_GAP_MS))
  })
  stage.onShown((event) => {
    if (stage.pace() === 0 || document.hidden) return
    if (event.type === 'reshuffled')
      for (let turn = 0; turn < Math.min(event.count, MOST_SHUFFLED); turn++)
        flyFaceDown('discard', 'draw', turn)
    if (event.type !== 'card-moved') return
    const { card, from, to } = event
    if (from === 'hand') leaveHand(card, to)
    else if (to === 'hand') deal(card.instance, from)
    else if (from !== 'playing' && (to === 'draw' || to === 'discard')) flyFaceDown(from, to, waiting.length)
  })
  return <Flyers flyers={flyers()} />
}
