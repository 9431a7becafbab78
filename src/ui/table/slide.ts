import { createEffect, on, type Accessor } from 'solid-js'
import { isStill } from '../kit/motion'

const SLIDE = { duration: 220, easing: 'cubic-bezier(0.2, 0.7, 0.3, 1)' } as const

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
      if (before === undefined || isStill()) return
      // It starts from wherever the last slide had got to.
      const left = distance * (1 - (slide?.effect?.getComputedTiming().progress ?? 1))
      distance = left + (before - now) * width()
      slide?.cancel()
      slide = body()?.animate({ translate: [`${distance}px`, '0px'] }, SLIDE)
    }),
  )
}
