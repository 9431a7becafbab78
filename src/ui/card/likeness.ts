/** The published attributes, by which a script or a style sheet would take a picture for a card. */
const IDENTITY = ['data-face', 'data-rarity', 'data-upgraded', 'data-slot']

/** A lifeless copy of the face inside this element, to fly about when the card itself has gone. */
export function likenessOf(card: Element): HTMLElement | null {
  const likeness = card.querySelector('.face-box')?.cloneNode(true)
  if (!(likeness instanceof HTMLElement)) return null
  for (const part of likeness.querySelectorAll('[data-face], [data-slot]'))
    for (const name of IDENTITY) part.removeAttribute(name)
  // All of it is seen in flight, so rules that rose over the picture to be read in the hand go back to their box.
  const rules = likeness.querySelector<HTMLElement>('.slot-rules.plated')
  if (rules) {
    rules.classList.remove('plated')
    for (const name of ['margin', '--strip']) rules.style.removeProperty(name)
    rules.style.overflow = 'clip'
  }
  likeness.querySelector('.face-tab')?.remove()
  return likeness
}
