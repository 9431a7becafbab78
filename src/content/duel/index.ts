import type { DuelCatalogue } from '../../engine/duel'
import { ALCHEMY_CARDS } from './cards/alchemy'
import { ASTRAL_CARDS } from './cards/astral'
import { GUARDIAN_CARDS } from './cards/guardian'
import { RITUAL_CARDS } from './cards/ritual'
import { RUIN_CARDS } from './cards/ruin'
import { READY_DECKS } from './decks'

export const duelCatalogue: DuelCatalogue = {
  cards: [...GUARDIAN_CARDS, ...ASTRAL_CARDS, ...ALCHEMY_CARDS, ...RUIN_CARDS, ...RITUAL_CARDS],
  decks: READY_DECKS,
}
