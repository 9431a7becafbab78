import { createComponent, createRoot } from 'solid-js'
import { isKnown, type Discovery } from '../../engine'
import { CardFace } from '../card/CardFace'

/** About as many places as a window shows at once. */
const FIRST_PLACES = 15

/** Builds the first faces off the page, so that their text is already fitted when the Library opens. */
export function rehearse({ cards }: Discovery): void {
  const first = cards.slice(0, FIRST_PLACES).filter(isKnown)
  createRoot((dispose) => {
    for (const { base } of first) createComponent(CardFace, { card: base })
    dispose()
  })
}
