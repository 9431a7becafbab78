const NEXT_CHOICES = [
  '[data-zone=hand] [data-card]:not([data-unplayable])',
  '[data-zone=hand] [data-card]',
  '[data-hero][data-side=own]',
]

/**
 * A focus that has lost its element is caught by the screen, where it cannot be seen. For a player at the keys it
 * goes on to the hand, and never to End turn, which a second Enter would press.
 */
export function passFocusOn({ currentTarget: screen }: { currentTarget: HTMLElement }): void {
  if (!document.documentElement.hasAttribute('data-keyboard')) return
  NEXT_CHOICES.map((choice) => screen.querySelector<HTMLElement>(choice))
    .find(Boolean)
    ?.focus({ preventScroll: true })
}
