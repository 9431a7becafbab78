import { creatureOf, type DuelCatalogue } from '../definitions/catalogue'
import { MANA_LIMIT } from '../definitions/limits'
import type { Puzzle, PuzzleCreature, PuzzleSide } from '../definitions/puzzle'
import { type Creature, type Duel, LANES, type Player, SIDES } from '../definitions/state'
import type { Match } from '../definitions/match'
import { retune } from '../rules/board'
import { beginDraft } from '../rules/draft'
import { BARE_PLAYER } from './start'

function creatureFor(catalogue: DuelCatalogue, given: PuzzleCreature, instance: number): Creature {
  const { card, hp, sick, haloBroken }: Exclude<PuzzleCreature, string> =
    typeof given === 'string' ? { card: given } : given
  const { attack, health, keywords = [] } = creatureOf(catalogue, card)
  return {
    instance,
    card,
    attack,
    chorus: 0,
    hp: hp ?? health,
    maxHp: Math.max(health, hp ?? 0),
    keywords: keywords.filter((keyword) => !haloBroken || keyword !== 'Halo'),
    sick: sick === true,
  }
}

/** The player is side 0, and is to act. */
export function startPuzzle(catalogue: DuelCatalogue, { id, mana, hand, own, rival }: Puzzle): Duel {
  let next = 1
  const seat = ({ hp, hero, vow = 0, lanes = [], grounds = [] }: PuzzleSide): Player => ({
    ...BARE_PLAYER,
    hero: hero ?? null,
    hp,
    vow,
    lanes: LANES.map((lane) => (lanes[lane] ? creatureFor(catalogue, lanes[lane], next++) : null)),
    grounds: LANES.map((lane) => (grounds[lane] ? { instance: next++, card: grounds[lane] } : null)),
  })
  const players = [
    { ...seat(own), mana, maxMana: mana, hand: hand.map((card) => ({ instance: next++, card })) },
    // One card to draw, or its fatigue would do the player's work.
    { ...seat(rival), deck: catalogue.cards.slice(0, 1).map((card) => card.id) },
  ] as const
  const turn = 2 * Math.min(MANA_LIMIT, Math.max(1, mana)) - 1
  const draft = beginDraft(catalogue, {
    seed: id,
    turn,
    active: 0,
    phase: 'act',
    players,
    nextInstance: next,
    result: null,
  })
  for (const side of SIDES) retune(draft, side)
  return draft.duel
}

/** Nobody plays the other side: once it is its turn, the puzzle has been failed. */
export function puzzleMatch(catalogue: DuelCatalogue, puzzle: Puzzle): Match {
  return {
    level: null,
    puzzle,
    own: { name: puzzle.name, cards: [], hero: puzzle.own.hero },
    rival: { name: puzzle.name, cards: [], hero: puzzle.rival.hero },
    seat: 0,
    duel: startPuzzle(catalogue, puzzle),
    log: [],
  }
}

export function puzzleVerdict({ active, result }: Duel): 'solved' | 'failed' | null {
  if (result !== null) return result.winner === 0 ? 'solved' : 'failed'
  return active === 0 ? null : 'failed'
}
