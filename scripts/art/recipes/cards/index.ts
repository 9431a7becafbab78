import type { CardRecipe } from '../../painters/card'
import { CLIMB_CARDS } from './climb'
import { ALCHEMY_CARDS } from './duel/alchemy'
import { ASTRAL_CARDS } from './duel/astral'
import { GUARDIAN_CARDS } from './duel/guardian'
import { RITUAL_CARDS } from './duel/ritual'
import { RUIN_CARDS } from './duel/ruin'

export const CARDS: Readonly<Record<string, CardRecipe>> = {
  ...CLIMB_CARDS,
  ...GUARDIAN_CARDS,
  ...ASTRAL_CARDS,
  ...ALCHEMY_CARDS,
  ...RUIN_CARDS,
  ...RITUAL_CARDS,
}
