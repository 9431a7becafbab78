import { focusedIn, focusWhenFree } from './modal'

/** Puts the player back where they were, in a view that has been built afresh. */
export type Bookmark = (rebuilt: Element) => void

type Finder = (rebuilt: Element) => HTMLElement | undefined

/** By its rank among its like, since effects and notices come and go around it. */
function finderOf(element: Element, view: Element): Finder {
  const { localName, className } = element
  const likesIn = (root: Element): HTMLElement[] =>
    [...root.querySelectorAll<HTMLElement>(localName)].filter((other) => other.className === className)
  const rank = likesIn(view).findIndex((like) => like === element)
  return (rebuilt) => likesIn(rebuilt)[rank]
}

const isScroller = (element: Element): boolean =>
  element.scrollHeight > element.clientHeight && getComputedStyle(element).overflowY === 'auto'

/** The player has seen it arrive once already. */
function skipEntrance(view: Element): void {
  for (const animation of view.getAnimations({ subtree: true }))
    if (animation instanceof CSSAnimation && animation.effect?.getComputedTiming().endTime !== Infinity)
      animation.finish()
}

/** Notes how far each part of a screen or a dialog is scrolled, and which has the focus. */
export function bookmark(view: Element): Bookmark {
  const scrolled = [...view.querySelectorAll('*')]
    .filter(isScroller)
    .map((element) => ({ find: finderOf(element, view), top: element.scrollTop }))
  const focused = focusedIn(view)
  const findFocused = focused && finderOf(focused, view)
  return (rebuilt) => {
    skipEntrance(rebuilt)
    for (const { find, top } of scrolled) find(rebuilt)?.scrollTo({ top, behavior: 'instant' })
    const control = findFocused?.(rebuilt)
    if (control) focusWhenFree(control)
  }
}
