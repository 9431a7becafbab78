import type { DuelCatalogue } from '../../engine/duel'
import { BOONS } from './boons'
import { ALCHEMY_CARDS } from './cards/alchemy'
import { ASTRAL_CARDS } from './cards/astral'
import { GUARDIAN_CARDS } from './cards/guardian'
import { RITUAL_CARDS } from './cards/ritual'
import { RUIN_CARDS } from './cards/ruin'
import { READY_DECKS } from './decks'
import { DUEL_FEATS } from './feats'
import { DUEL_HEROES } from './heroes'
import { PUZZLES } from './puzzles'
import { AISLE_RIVALS } from './rivals/aisle'
import { CHANCEL_RIVALS } from './rivals/chancel'
import { PORCH_RIVALS } from './rivals/porch'

export const duelCatalogue: DuelCatalogue = {
  cards: [...GUARDIAN_CARDS, ...ASTRAL_CARDS, ...ALCHEMY_CARDS, ...RUIN_CARDS, ...RITUAL_CARDS],
  decks: READY_DECKS,
  heroes: DUEL_HEROES,
  rivals: [...PORCH_RIVALS, ...AISLE_RIVALS, ...CHANCEL_RIVALS],
  boons: BOONS,
  puzzles: PUZZLES,
  feats: DUEL_FEATS,
}
