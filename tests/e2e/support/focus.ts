import { expect, type Locator, type Page } from '@playwright/test'
import { expectReading } from './waiting'

/** Runs in the page. Says what is wrong with where the focus is, or null if it is on something that shows it. */
function focusFault(): string | null {
  const focused = document.activeElement
  if (focused === null || focused === document.body) return 'the focus fell to the page'
  const name = focused.cloneNode().outerHTML.slice(0, 160)
  if (focused.matches('[data-screen=battle], [data-screen=duel], :disabled'))
    return `the focus is on no control: ${name}`
  // A screen of choices that cannot be undone holds the focus itself, so that one Enter too many chooses nothing.
  if (focused.matches('[data-screen]'))
    return getComputedStyle(focused).outlineStyle === 'none' ? `nothing shows it: ${name}` : null

  const control = focused.closest('label') ?? focused
  const { left, top, right, bottom } = control.getBoundingClientRect()
  const isOnScreen = right > 0 && bottom > 0 && left < innerWidth && top < innerHeight
  if (!isOnScreen || !control.checkVisibility({ visibilityProperty: true }))
    return `it is out of sight: ${name}`

  const edgesOf = (root: Element) =>
    [root, ...root.querySelectorAll(':scope > *, :scope > * > *')]
      .flatMap((part) => [null, '::before', '::after'].map((pseudo) => getComputedStyle(part, pseudo)))
      .map(({ outlineStyle, outline, border, boxShadow }) => [
        outlineStyle !== 'none' && outline,
        border,
        boxShadow,
      ])
      .join()
  // A twin without the focus shows what the focus adds.
  const twin = control.cloneNode(true) as Element
  twin.removeAttribute('data-aimed')
  twin.querySelector('input')?.removeAttribute('name')
  control.after(twin)
  const isMarked = edgesOf(twin) !== edgesOf(control)
  twin.remove()
  return isMarked ? null : `nothing shows it: ${name}`
}

export async function expectVisibleFocus(page: Page, after?: string): Promise<void> {
  await expectReading(page, focusFault, null, { message: after, timeout: 10_000 })
}

export async function tabTo(target: Locator): Promise<void> {
  const focused = () => target.evaluate((element) => element === document.activeElement)
  for (let presses = 0; presses < 20 && !(await focused()); presses++)
    await target.page().keyboard.press('Tab')
  await expect(target).toBeFocused()
}
