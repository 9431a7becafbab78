import { onCleanup, onMount, type JSX } from 'solid-js'
import type { CardCopy, InstanceId, Pile, Piles } from '../../engine'
import type { Point } from '../../machines/drag'
import { likenessOf } from '../card/likeness'
import { centreOf, FLIGHT_MS, Flyers, type Flyer } from '../effects/Flyers'
import { useAnimate } from '../kit/motion'
import { useTransients } from '../kit/transient'
import { cardInHand } from '../table/Hand'
import { useStage } from './stage'

/** The size of a card that is seen from the back, as a share of the window's shorter side. */
const BACK_WIDTH = 0.11
/** How far across the window a played card is held up: between the hero and the enemies. */
const HELD_UP_AT = 0.4
const MOST_SHUFFLED = 5
const DEAL_SECONDS = 0.34
const OPENING_GAP_SECONDS = 0.07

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
  const animate = useAnimate()
  const [flyers, launch] = useTransients<Flyer>(FLIGHT_MS)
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
      // A body grows from its foot.
      const foot = card?.getBoundingClientRect()
      const start = placeOf(from)
      const away = foot
        ? `${start.x - foot.x - foot.width / 2}px ${start.y - foot.y - foot.height * 0.9}px`
        : '0px 0px'
      return () =>
        animate(
          card?.querySelector('.card-body'),
          { translate: [away, '0px 0px'], scale: [0.2, 1] },
          { duration: DEAL_SECONDS * stage.pace(), delay: delay * stage.pace(), ease: [0.2, 0.7, 0.3, 1] },
        )
    })
  }

  function flyFaceDown(from: Pile | null, to: Pile, turn: number): void {
    measureThenDo(() => {
      const width = BACK_WIDTH * Math.min(innerWidth, innerHeight)
      const flyer = { likeness: null, from: placeOf(from), via: null, to: placeOf(to), width, turn }
      return () => launch(flyer)
    })
  }

  /** Called while the card is still in the page. */
  function leaveHand({ instance }: CardCopy, pile: Pile | null): void {
    const card = cardInHand(instance)
    if (card === null) return
    const played = pile === 'playing'
    const end = played
      ? ((['exhaust', 'powers', 'draw'] as const).find((name) =>
          props.piles()[name].some((copy) => copy.instance === instance),
        ) ?? 'discard')
      : pile
    const { top, width } = card.getBoundingClientRect()
    const from = props.droppedAt(instance) ?? centreOf(card)
    const via = played ? { x: innerWidth * HELD_UP_AT, y: Math.min(from.y, top - width * 0.15) } : null
    const flyer = {
      likeness: likenessOf(card),
      from,
      via,
      to: end === 'exhaust' ? null : placeOf(end),
      width,
      turn: played ? 0 : waiting.length,
    }
    measureThenDo(() => () => launch(flyer))
  }

  onMount(() => {
    if (stage.pace() > 0)
      props.piles().hand.forEach(({ instance }, index) => deal(instance, 'draw', index * OPENING_GAP_SECONDS))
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
