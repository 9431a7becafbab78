import {
  cardOf,
  type Deed,
  type DuelCatalogue,
  type DuelEffect,
  type DuelHero,
  type DuelRule,
  type Vow,
} from '../../engine/duel'
import { listed, paragraph, phrase, type Phrase, plainText, sentence, several } from '../shared/phrase'
import { capitalised } from '../shared/words'
import { describeEffects, describeSpell, type Naming } from './effects'

// What a side brings to a duel besides its deck.

const DEED_WORDS: Readonly<Record<Deed, (goal: number, they: string, their: string) => string>> = {
  'full-row': (goal, they) => `${they} have ended ${goal} turns with a creature in every lane`,
  'ally-moved': (goal, _, their) => `${their} creatures have moved ${goal} times`,
  'spell-cast': (goal, they) => `${they} have played ${goal} spells or Grounds`,
  'self-harm': (goal, _, their) =>
    `${their} own cards and power have dealt ${goal} damage to ${their} hero, if it lives`,
  'ally-died': (goal, _, their) => `${goal} of ${their} creatures have died`,
}

export function describeVow({ deed, goal }: Vow, whose: keyof typeof VOICES = 'own'): string {
  const { they, their } = VOICES[whose]
  return `${capitalised(they)} win once ${DEED_WORDS[deed](goal, they, their)}.`
}

export function describeHero(catalogue: DuelCatalogue, { power, vow }: DuelHero): string {
  const effects = plainText(describeSpell(catalogue, power))
  return `${power.name} (${power.cost} mana, once a turn): ${effects} ${vow.name}: ${describeVow(vow)}`
}

/** A boon is told to its owner, and a rival's rule to the player who faces it. */
const VOICES = {
  own: { they: 'you', their: 'your', other: 'the enemy’s', naming: {} },
  rival: {
    they: 'they',
    their: 'their',
    other: 'your',
    naming: {
      allies: 'their creatures',
      enemies: 'your creatures',
      'own-hero': 'their hero',
      'rival-hero': 'your hero',
    },
  },
} satisfies Record<string, { they: string; their: string; other: string; naming: Partial<Naming> }>

export function describeRule(
  catalogue: DuelCatalogue,
  { health, spare, cards, lanes = [], triggers = {} }: DuelRule,
  whose: keyof typeof VOICES = 'own',
): Phrase {
  const { they, their, other, naming } = VOICES[whose]
  const told = (when: string, effects?: readonly DuelEffect[]): Phrase =>
    effects ? phrase`${when}, ${describeEffects(catalogue, effects, { ...naming, here: 'it' })}` : []
  const setOut = lanes.flatMap((id, lane) => {
    if (!id) return []
    const card = cardOf(catalogue, id)
    const half = card.type === 'Ground' && card.target === 'Enemy Lane' ? other : their
    const what = card.type === 'Creature' ? `a ${card.attack}/${card.health} ${card.name}` : card.name
    return [phrase`${what} in ${half} lane ${lane + 1}`]
  })
  const start = listed([
    ...setOut,
    ...(spare ? [phrase`${spare} more spare mana`] : []),
    ...(cards ? [several(cards, 'more card')] : []),
    ...(health ? [phrase`only ${health} health`] : []),
  ])
  return paragraph(
    [
      told(`when ${they} play a creature`, triggers.Advent),
      told(`when a creature from ${their} deck dies`, triggers.Requiem),
      told(`at the end of ${their} turn`, triggers.Vespers),
      start.length > 0 ? phrase`${they} start with ${start}` : [],
    ].map(sentence),
  )
}
