import { type Contender, type DuelCatalogue, randomDeck } from '../../engine/duel'
import { pickOne } from '../../engine/shared/pick'
import type { Roll } from '../../engine/shared/stream'

/** Any legal deck under any hero. */
export function randomContender(catalogue: DuelCatalogue, roll: Roll): Contender {
  return {
    name: 'A random deck',
    cards: randomDeck(catalogue, roll),
    hero: pickOne(roll, catalogue.heroes).id,
  }
}

/** The same, with a rival's rule or a boon. */
export function wildContender(catalogue: DuelCatalogue, roll: Roll): Contender {
  const rules = [...catalogue.rivals.map(({ rule }) => rule), ...catalogue.boons]
  return { ...randomContender(catalogue, roll), rules: [pickOne(roll, rules).id] }
}
