import {
  type DuelCatalogue,
  type DuelCopy,
  type Duel,
  type DuelPlay,
  findHero,
  heroAt,
  legalPlays,
  NO_INSTANCE,
  type Place,
  type Player,
  refusalOf,
  type Side,
} from '../../../engine/duel'
import type { InstanceId } from '../../../engine/shared/cards'
import { explainRefusal } from '../../../text/duel/refusals'

/** The hero's power is picked, aimed and dropped like a card, under this id. */
export const POWER: InstanceId = NO_INSTANCE

export function powerOf(catalogue: DuelCatalogue, { hero }: Pick<Player, 'hero'>): DuelCopy | undefined {
  const power = findHero(catalogue, hero ?? '')?.power
  return power && { instance: POWER, card: power.id }
}

export function playOf(side: Side, card: InstanceId, at: Place = heroAt(side)): DuelPlay {
  return card === POWER ? { type: 'power', side, at } : { type: 'play', side, card, at }
}

/** Everywhere that this side could play a card now. */
export function placesOf(catalogue: DuelCatalogue, duel: Duel, side: Side, card: InstanceId | null): Place[] {
  return legalPlays(catalogue, duel)
    .filter((play) => play.side === side && (play.type === 'play' ? play.card : POWER) === card)
    .map(({ at }) => at)
}

/** Why it can be played nowhere, or null if it can be played. */
export function whyNot(catalogue: DuelCatalogue, duel: Duel, side: Side, card: InstanceId): string | null {
  if (placesOf(catalogue, duel, side, card).length > 0) return null
  const refusal = refusalOf(catalogue, duel, playOf(side, card))
  return refusal && explainRefusal(refusal)
}
