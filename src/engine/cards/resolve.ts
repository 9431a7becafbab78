import type { Catalogue } from '../catalogue'
import { describeEffects, PRINTED, type Lens, type Voice } from '../effects/describe'
import { joinPhrases, plainText, type Phrase } from '../effects/phrase'
import {
  changeTo,
  costOf,
  effectsOf,
  isPlayable,
  printedCostOf,
  type CardCopy,
  type CardType,
  type InstanceId,
  type Rarity,
  type School,
  type Target,
} from './card'

/** Definition + copy: an immutable snapshot, and the only thing that a card face renders. */
export interface ResolvedCard {
  /** Null for a card that nobody owns, such as an offer. */
  readonly instance: InstanceId | null
  readonly id: string
  readonly name: string
  readonly cost: number
  readonly printedCost: number
  readonly type: CardType
  readonly target: Target
  readonly rarity: Rarity
  readonly school: School
  readonly upgraded: boolean
  readonly text: string
  /** `text` again, with the numbers that differ from the printed ones kept apart. */
  readonly rules: Phrase
  readonly lore: string
}

export function voiceOf(catalogue: Catalogue, lens: Lens = PRINTED): Voice {
  return { lens, cardName: (id) => catalogue.cards.get(id).name }
}

export function resolveCard(
  catalogue: Catalogue,
  copy: Omit<CardCopy, 'instance'> & { readonly instance: InstanceId | null },
  lens: Lens = PRINTED,
): ResolvedCard {
  const definition = catalogue.cards.get(copy.card)
  const { id, name, type, target, rarity, school, lore } = definition
  const voice = { ...voiceOf(catalogue, lens), bonus: changeTo('damage', copy.modifiers) }
  const sentences = [
    isPlayable(definition) ? [] : ['Unplayable.'],
    describeEffects(effectsOf(definition, copy.upgraded), voice),
    definition.exhausts ? ['Exhaust.'] : [],
  ]
  const rules = joinPhrases(
    sentences.filter((parts) => parts.length > 0),
    ' ',
  )
  return {
    instance: copy.instance,
    id,
    name,
    cost: costOf(definition, copy),
    printedCost: printedCostOf(definition, copy.upgraded),
    type,
    target,
    rarity,
    school,
    upgraded: copy.upgraded,
    text: plainText(rules),
    rules,
    lore,
  }
}

/** A card as it is printed, owned by nobody. */
export function printedCard(catalogue: Catalogue, id: string, upgraded = false): ResolvedCard {
  return resolveCard(catalogue, { instance: null, card: id, upgraded, modifiers: [] })
}
