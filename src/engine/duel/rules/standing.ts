import type { DuelKeyword, GroundDefinition } from '../definitions/card'
import { type DuelCatalogue, groundOf } from '../definitions/catalogue'
import { HERMIT_ATTACK } from '../definitions/limits'
import {
  type Board,
  type Creature,
  creatureAt,
  groundAt,
  hasKeyword,
  type LanePlace,
  oppositeOf,
} from '../definitions/state'

// What a creature gains and loses by where it stands.

export function groundUnder(catalogue: DuelCatalogue, board: Board, at: LanePlace): GroundDefinition | null {
  const ground = groundAt(board, at)
  return ground && groundOf(catalogue, ground.card)
}

function neighboursWith({ players }: Board, { side, lane }: LanePlace, keyword: DuelKeyword): number {
  const { lanes } = players[side]
  const left = lane > 0 && hasKeyword(lanes[lane - 1] ?? null, keyword)
  return Number(left) + Number(hasKeyword(lanes[lane + 1] ?? null, keyword))
}

export function standsAlone({ players }: Board, { side, lane }: LanePlace): boolean {
  const { lanes } = players[side]
  return !(lane > 0 && lanes[lane - 1]) && !lanes[lane + 1]
}

export function lentAttack(
  catalogue: DuelCatalogue,
  board: Board,
  at: LanePlace,
  creature: Creature,
): number {
  const hermit = hasKeyword(creature, 'Hermit') && standsAlone(board, at) ? HERMIT_ATTACK : 0
  return neighboursWith(board, at, 'Chorus') + hermit + (groundUnder(catalogue, board, at)?.attack ?? 0)
}

/** How much is kept off each time that the creature there is damaged. */
export function shelterAt(catalogue: DuelCatalogue, board: Board, at: LanePlace): number {
  return neighboursWith(board, at, 'Shelter') + (groundUnder(catalogue, board, at)?.shelter ?? 0)
}

/** Whether a creature there has a blow to give, and is free to give it. */
export function canStrikeFrom(catalogue: DuelCatalogue, board: Board, at: LanePlace): boolean {
  const creature = creatureAt(board, at)
  return (
    creature !== null && creature.hp > 0 && creature.attack > 0 && !groundUnder(catalogue, board, at)?.binds
  )
}

/** Whether a creature there takes part in its side's attack. */
export function canAttackFrom(catalogue: DuelCatalogue, board: Board, at: LanePlace): boolean {
  return creatureAt(board, at)?.sick === false && canStrikeFrom(catalogue, board, at)
}

/** What Belated adds to a creature's attack and health as it arrives there. */
export function arrivalBonus(board: Board, at: LanePlace, keywords: readonly DuelKeyword[]): number {
  return keywords.includes('Belated') && creatureAt(board, oppositeOf(at)) !== null ? 1 : 0
}
