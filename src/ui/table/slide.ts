import { createEffect, on, type Accessor } from 'solid-js'
import { playOnce } from '../kit/sweep'

const SLIDE_MS = 220
/** This is exactly one less the cube of the time that is left. */
const EASE_OUT_CUBIC = 'cubic-bezier(0.33, 1, 0.67, 1)'

/** How far from its place a card starts, in pixels, how much smaller it is there, and when it sets off and arrives. */
interface Slide {
  readonly x: number
  readonly y: number
  readonly shrunk: number
  readonly waits: number
  readonly takes: number
}

const AT_REST: Slide = { x: 0, y: 0, shrunk: 0, waits: 0, takes: 0 }
const sliding = new WeakMap<Element, { readonly slide: Slide; readonly animation?: Animation }>()

/** What is left of the card's last slide. */
function restOf(body: Element): Slide {
  const { slide = AT_REST, animation } = sliding.get(body) ?? {}
  const moved = Number(animation?.currentTime ?? Infinity) - slide.waits
  if (moved >= slide.takes) return AT_REST
  if (moved <= 0) return { ...slide, waits: -moved }
  const left = (1 - moved / slide.takes) ** 3
  const { x, y, shrunk, takes } = slide
  return { x: x * left, y: y * left, shrunk: shrunk * left, waits: 0, takes: takes - moved }
}

/** Brings a card's body to its place, where its hit area is already. */
export function slideIn(body: Element | null | undefined, slide: Slide): void {
  if (!body) return
  const away = { translate: `${slide.x}px ${slide.y}px`, scale: 1 - slide.shrunk }
  const animation = playOnce(body, [
    [0, away],
    [slide.waits, { ...away, easing: EASE_OUT_CUBIC }],
    [slide.waits + slide.takes, { translate: '0px 0px', scale: 1 }],
  ])
  sliding.set(body, { slide, animation })
}

/** When a card's place in the fan changes, it slides there from wherever it had got to. */
export function useSlide(
  centre: Accessor<number>,
  width: Accessor<number>,
  body: () => Element | null | undefined,
): void {
  createEffect(
    on(centre, (now, before) => {
      const element = body()
      if (before === undefined || !element) return
      const rest = restOf(element)
      slideIn(element, {
        ...rest,
        x: rest.x + (before - now) * width(),
        takes: Math.max(rest.takes, SLIDE_MS),
      })
    }),
  )
}
