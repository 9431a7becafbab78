import { createEffect, on, type Accessor } from 'solid-js'
import { isStill } from '../kit/motion'

const SLIDE = { duration: 220, easing: 'cubic-bezier(0.2, 0.7, 0.3, 1)', composite: 'add' } as const

/**
 * When a card's place in the fan changes, its hit area is there at once and its face slides after it. Slides
 * add up, so one can begin in the middle of another, or of the card's flight into the hand.
 */
export function useSlide(
  centre: Accessor<number>,
  width: Accessor<number>,
  body: () => Element | null | undefined,
): void {
  createEffect(
    on(centre, (now, before) => {
      if (before !== undefined && !isStill())
        body()?.animate({ translate: [`${(before - now) * width()}px`, '0px'] }, SLIDE)
    }),
  )
}
