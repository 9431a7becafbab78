import { createEffect, on, type Accessor } from 'solid-js'
import { playOnce } from '../kit/sweep'

const SLIDE_MS = 220
/** This is exactly one less the cube of the time that is left. */
const EASE_OUT_CUBIC = 'cubic-bezier(0.33, 1, 0.67, 1)'

/** When a card's place in the fan changes, its hit area is there at once and its face slides after it. */
export function useSlide(
  centre: Accessor<number>,
  width: Accessor<number>,
  body: () => Element | null | undefined,
): void {
  let slide: Animation | undefined
  let distance = 0
  createEffect(
    on(centre, (now, before) => {
      if (before === undefined) return
      // It starts from wherever the last slide had got to.
      const timeLeft = Math.max(0, 1 - Number(slide?.currentTime ?? SLIDE_MS) / SLIDE_MS)
      distance = distance * timeLeft ** 3 + (before - now) * width()
      slide = playOnce(body(), [
        [0, { translate: `${distance}px`, easing: EASE_OUT_CUBIC }],
        [SLIDE_MS, { translate: '0px' }],
      ])
    }),
  )
}
