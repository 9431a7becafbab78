import {
  type CreatureDefinition,
  DUEL_HOOKS,
  type DuelEffect,
  type DuelKeyword,
  type GroundDefinition,
  type Reach,
  type Way,
  type SpellDefinition,
} from '../../engine/duel/definitions/card'
import { creatureOf, type DuelCatalogue } from '../../engine/duel/definitions/catalogue'
import type { Variant } from '../../engine/shared/outcome'
import {
  inflected,
  isTerm,
  joinPhrases,
  listed,
  paragraph,
  phrase,
  type Phrase,
  sentence,
  several,
} from '../shared/phrase'
import { duelTerm } from './glossary'

const TARGET_WORDS: Readonly<Record<SpellDefinition['target'], string>> = {
  Ally: 'an ally',
  'Enemy Creature': 'an enemy creature',
  'Any Creature': 'any creature',
  'One Enemy': 'any enemy',
  'Empty Lane': 'an empty lane',
  'No Target': 'your hero',
}

const REACH_WORDS: Readonly<Record<Exclude<Reach, 'here'>, string>> = {
  opposite: 'the creature opposite',
  neighbours: 'its neighbours',
  allies: 'your creatures',
  'unblocked-allies': 'your unblocked creatures',
  enemies: 'all enemy creatures',
  'unblocked-enemies': 'each unblocked enemy creature',
  'crowded-enemies': 'each enemy creature that has a neighbour',
  'lone-enemies': 'each enemy creature that has no neighbour',
  'outer-enemies': 'the enemy creatures in the two outer lanes',
  creatures: 'all creatures',
  'own-hero': 'your hero',
  'rival-hero': 'the enemy hero',
  heroes: 'both heroes',
}

const LANE_WORDS = {
  here: 'in its lane',
  neighbours: 'on each side of it',
  allies: 'in each of your empty lanes',
}

const WAY_WORDS: Readonly<Record<Way, string>> = {
  left: 'one lane left',
  right: 'one lane right',
  mirror: 'into reverse order',
}

function gifts({ attack, health, keywords }: Variant<DuelEffect, 'kind', 'alter'>): Phrase {
  const signed = (change: number, what: string): string[] =>
    change === 0 ? [] : [`${change > 0 ? '+' : '−'}${Math.abs(change)} ${what}`]
  return listed(
    [...signed(attack, 'attack'), ...signed(health, 'health'), ...keywords.map(duelTerm)].map((gift) => [
      gift,
    ]),
  )
}

/** What a sentence calls the places that its effects reach. `here` is the creature or the spell's target, and `lane` its lane. */
export type Naming = Readonly<Partial<Record<Reach | 'lane', string>> & { here: string }>

function clause(catalogue: DuelCatalogue, effect: DuelEffect, naming: Naming): Phrase {
  if (effect.kind === 'draw') return phrase`draw ${several(effect.count, 'card')}`
  const whom = { ...REACH_WORDS, ...naming }[effect.to]
  switch (effect.kind) {
    case 'damage':
      return phrase`deal ${effect.amount} damage to ${whom}`
    case 'heal':
      return phrase`heal ${whom} by ${effect.amount}`
    case 'alter':
      return phrase`give ${whom} ${gifts(effect)}`
    case 'destroy':
      return phrase`destroy ${whom}`
    case 'recall':
      return phrase`return ${whom} to its owner’s hand`
    case 'summon': {
      const { attack, health, name } = creatureOf(catalogue, effect.card)
      return phrase`summon a ${attack}/${health} ${name} ${(effect.to === 'here' && naming.lane) || LANE_WORDS[effect.to]}`
    }
    case 'move':
      return phrase`${inflected(duelTerm('Move'), 'move')} ${whom} ${WAY_WORDS[effect.way]}`
    case 'trade':
      return phrase`trade ${whom} for the creature opposite, if there is one`
    case 'strike':
      return phrase`${whom} ${effect.to === 'here' ? 'attacks' : 'attack'} now, even if new`
    case 'lash':
      return phrase`${whom} deals its attack to its neighbours`
  }
}

/** A term keeps its spelling at the start of a sentence, so this one is given its capital here. */
function ordered([first, ...rest]: Phrase): Phrase {
  if (first === undefined) return []
  return sentence([isTerm(first) ? inflected(first, first.name) : first, ...rest])
}

export function describeSpell(catalogue: DuelCatalogue, { target, effects }: SpellDefinition): Phrase {
  const named = TARGET_WORDS[target]
  const naming = effects.findIndex((effect) => 'to' in effect && effect.to === 'here')
  // “The creature opposite” means nothing until the target has been named.
  const early = effects
    .slice(0, Math.max(0, naming))
    .some((effect) => 'to' in effect && effect.to === 'opposite')
  const sentences = effects.map((effect, at) => {
    const here = early ? `that ${target === 'Ally' ? 'ally' : 'creature'}` : at === naming ? named : 'it'
    return ordered(
      clause(catalogue, effect, { here, lane: target === 'Empty Lane' ? `in ${named}` : undefined }),
    )
  })
  return paragraph([early ? phrase`Choose ${named}.` : [], ...sentences])
}

/** Some effects as the rest of a sentence. */
export function describeEffects(
  catalogue: DuelCatalogue,
  effects: readonly DuelEffect[],
  naming: Naming,
): Phrase {
  return joinPhrases(
    effects.map((effect) => clause(catalogue, effect, naming)),
    ' and ',
  )
}

export function describeGround(
  catalogue: DuelCatalogue,
  { target, attack, shelter, binds, triggers = {} }: GroundDefinition,
): Phrase {
  const [creature, turn] =
    target === 'Own Lane' ? ['your creature here', 'your turn'] : ['the enemy here', 'its turn']
  const { Advent, Vespers } = triggers
  const summons = Vespers?.every(({ kind }) => kind === 'summon')
  return paragraph(
    [
      attack ? phrase`${creature} has +${attack} attack` : [],
      shelter ? phrase`${creature} takes ${shelter} less damage` : [],
      binds ? phrase`${creature} cannot attack` : [],
      Advent
        ? phrase`when ${target === 'Own Lane' ? 'you play a creature' : 'an enemy is played'} here, ${describeEffects(catalogue, Advent, { here: 'it' })}`
        : [],
      Vespers
        ? phrase`at the end of ${turn}, ${describeEffects(catalogue, Vespers, { here: creature, lane: 'here' })}${summons ? ', if there is room' : ''}`
        : [],
    ].map(sentence),
  )
}

/** `keywords` are those that it has now, which in play may not be the printed ones. */
export function describeCreature(
  catalogue: DuelCatalogue,
  { triggers }: CreatureDefinition,
  keywords: readonly DuelKeyword[],
): Phrase {
  const triggered = DUEL_HOOKS.flatMap((hook) => {
    const effects = triggers?.[hook]
    return effects
      ? [phrase`${duelTerm(hook)}: ${describeEffects(catalogue, effects, { here: 'this' })}`]
      : []
  })
  const lines =
    keywords.length > 0
      ? [
          joinPhrases(
            keywords.map((keyword) => [duelTerm(keyword)]),
            ', ',
          ),
          ...triggered,
        ]
      : triggered
  return paragraph(lines.map(sentence))
}
