import {
  type CreatureDefinition,
  deckCards,
  type DuelCardDefinition,
  type DuelCatalogue,
  type DuelEffect,
  HERO_HEALTH,
  LANES,
  MANA_LIMIT,
  type Puzzle,
  type PuzzleCreature,
  type PuzzleSide,
} from '../../../engine/duel'
import { between, pickOne, shuffled } from '../../../engine/shared/pick'
import type { Roll } from '../../../engine/shared/stream'

const HAND = 4
const LEAST_MANA = 5
/** The dearest card in the hand, so that several can be played. */
const DEAREST = 4
const WOUNDED_SHARE = 0.3

function altersTable(effect: DuelEffect): boolean {
  if (effect.kind === 'draw' || effect.to === 'own-hero') return false
  return effect.kind !== 'alter' || effect.attack > 0
}

/** Whether it can help the attack of the turn in which it is played. */
function actsAtOnce(card: DuelCardDefinition): boolean {
  if (card.type === 'Spell') return card.effects.some(altersTable)
  if (card.type === 'Ground') return card.attack !== undefined
  const { keywords = [], triggers } = card
  return keywords.includes('Headlong') || keywords.includes('Chorus') || !!triggers?.Advent?.some(altersTable)
}

function dealRow(roll: Roll, pool: readonly CreatureDefinition[], count: number): (PuzzleCreature | null)[] {
  const creatures = shuffled(roll, pool)
    .slice(0, count)
    .map(({ id, health }): PuzzleCreature => {
      const hp = roll() < WOUNDED_SHARE ? between(roll, 1, health) : health
      return hp < health ? { card: id, hp } : id
    })
  return shuffled(roll, LANES).map((place) => creatures[place] ?? null)
}

/** A position from the middle of a duel, with both heroes unhurt and no words yet. */
export function dealPosition(catalogue: DuelCatalogue, roll: Roll, id: string): Puzzle {
  const cards = deckCards(catalogue)
  const mana = between(roll, LEAST_MANA, MANA_LIMIT)
  const creatures = cards.filter((card) => card.type === 'Creature').filter(({ cost }) => cost < mana)
  const tricks = cards.filter((card) => card.cost <= DEAREST && actsAtOnce(card))
  const side = (count: number): PuzzleSide => ({
    hp: HERO_HEALTH,
    hero: pickOne(roll, catalogue.heroes).id,
    lanes: dealRow(roll, creatures, count),
  })
  const own = side(between(roll, 2, 3))
  const rival = side(between(roll, 3, 4))
  const hand = shuffled(roll, tricks)
    .slice(0, HAND)
    .map((card) => card.id)
  return { id, name: '', grade: 'easy', text: '', hint: '', mana, hand, own, rival }
}
