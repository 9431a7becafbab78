import {
  type DuelCardDefinition,
  type DuelKeyword,
  type DuelTarget,
  targetOf,
} from '../../engine/duel/definitions/card'
import { cardOf, type DuelCatalogue } from '../../engine/duel/definitions/catalogue'
import type { Creature } from '../../engine/duel/definitions/state'
import type { InstanceId } from '../../engine/shared/cards'
import type { CardStats, FaceCard, Fact } from '../shared/face'
import { type Phrase, plainText, termsIn } from '../shared/phrase'
import { describeCreature, describeGround, describeSpell } from './effects'
import { duelTerm, REMINDERS } from './glossary'

/** One of the Duel's cards, as it is now. */
export interface ResolvedDuelCard extends FaceCard {
  readonly type: DuelCardDefinition['type']
  readonly target: DuelTarget
  readonly keywords: readonly DuelKeyword[]
}

function statFacts({ attack, health, maxHealth }: CardStats): Fact[] {
  return [
    ['Attack', attack],
    ['Health', health === maxHealth ? health : `${health} of ${maxHealth}`],
  ]
}

function rulesOf(
  catalogue: DuelCatalogue,
  definition: DuelCardDefinition,
  keywords: readonly DuelKeyword[],
): Phrase {
  if (definition.type === 'Creature') return describeCreature(catalogue, definition, keywords)
  return definition.type === 'Spell'
    ? describeSpell(catalogue, definition)
    : describeGround(catalogue, definition)
}

/** Takes a card in a hand or a pile, or a creature in play, which shows as it stands. `bonus` is what Belated would add to it where it is about to be played. */
export function resolveDuelCard(
  catalogue: DuelCatalogue,
  copy: Creature | { readonly instance: InstanceId | null; readonly card: string },
  bonus = 0,
): ResolvedDuelCard {
  const definition = cardOf(catalogue, copy.card)
  const { id, name, cost, type, rarity, school, lore } = definition
  const printed = definition.type === 'Creature' ? definition : null
  const inPlay = 'hp' in copy ? copy : null
  const keywords = inPlay?.keywords ?? printed?.keywords ?? []
  const stats = printed && {
    attack: inPlay?.attack ?? printed.attack + bonus,
    printedAttack: printed.attack,
    health: inPlay?.hp ?? printed.health + bonus,
    maxHealth: inPlay?.maxHp ?? printed.health + bonus,
    printedHealth: printed.health,
  }
  const [onlyKeyword] = keywords.length === 1 && printed?.triggers === undefined ? keywords : []
  const rules = rulesOf(catalogue, definition, keywords)
  return {
    instance: copy.instance,
    id,
    name,
    cost,
    printedCost: cost,
    spendsAll: false,
    type,
    target: targetOf(definition),
    rarity,
    school,
    upgraded: false,
    text: plainText(rules),
    rules,
    lore,
    terms: [...(type === 'Ground' ? [duelTerm(type)] : []), ...termsIn(rules)],
    playable: true,
    reminder: onlyKeyword && REMINDERS[onlyKeyword],
    stats: stats ?? undefined,
    facts: stats ? statFacts(stats) : [],
    keywords,
  }
}

/** A card as it is printed, owned by nobody. */
export function printedDuelCard(catalogue: DuelCatalogue, id: string): ResolvedDuelCard {
  return resolveDuelCard(catalogue, { instance: null, card: id })
}
