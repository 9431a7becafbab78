import {
  cardOf,
  type Deed,
  type DuelCatalogue,
  type DuelHero,
  type DuelRule,
  type Vow,
} from '../../engine/duel'
import { paragraph, phrase, type Phrase, plainText, sentence, several } from '../shared/phrase'
import { describeEffects, describeSpell } from './effects'

// What a side brings to a duel besides its deck. Like a card, each speaks to its owner.

const DEED_WORDS: Readonly<Record<Deed, (goal: number) => string>> = {
  'full-row': (goal) => `you have ended ${goal} turns with a creature in every lane`,
  'ally-moved': (goal) => `your creatures have moved ${goal} times`,
  'spell-cast': (goal) => `you have played ${goal} spells or Grounds`,
  'self-harm': (goal) => `your own cards and power have dealt ${goal} damage to your hero, if it lives`,
  'ally-died': (goal) => `${goal} of your creatures have died`,
}

export function describeVow({ deed, goal }: Vow): string {
  return `You win once ${DEED_WORDS[deed](goal)}.`
}

export function describeHero(catalogue: DuelCatalogue, { power, vow }: DuelHero): string {
  const effects = plainText(describeSpell(catalogue, power))
  return `${power.name} (${power.cost} mana, once a turn): ${effects} ${vow.name}: ${describeVow(vow)}`
}

function startsWith(catalogue: DuelCatalogue, id: string, lane: number): Phrase {
  const card = cardOf(catalogue, id)
  if (card.type === 'Creature')
    return phrase`start with a ${card.attack}/${card.health} ${card.name} in lane ${lane + 1}`
  const half = card.type === 'Ground' && card.target === 'Enemy Lane' ? 'the enemy’s' : 'your'
  return phrase`start with ${card.name} in ${half} lane ${lane + 1}`
}

export function describeRule(
  catalogue: DuelCatalogue,
  { health, spare, cards, lanes = [], triggers = {} }: DuelRule,
): Phrase {
  const { Advent, Vespers, Requiem } = triggers
  return paragraph(
    [
      Advent ? phrase`when you play a creature, ${describeEffects(catalogue, Advent, 'it')}` : [],
      Requiem
        ? phrase`when a creature from your deck dies, ${describeEffects(catalogue, Requiem, 'it')}`
        : [],
      Vespers ? phrase`at the end of your turn, ${describeEffects(catalogue, Vespers, 'your hero')}` : [],
      ...lanes.map((id, lane) => (id ? startsWith(catalogue, id, lane) : [])),
      spare ? phrase`start with ${spare} more spare mana` : [],
      cards ? phrase`start with ${several(cards, 'more card')}` : [],
      health ? phrase`start at ${health} health` : [],
    ].map(sentence),
  )
}
