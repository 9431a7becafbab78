import type { CardRecipe } from '../../painters/card'
import { ALCHEMY_CREATURES } from './duel/alchemy-creatures'
import { ALCHEMY_EXPERIMENTS } from './duel/alchemy-experiments'
import { ALCHEMY_SPELLS } from './duel/alchemy-spells'
import { ASTRAL_CREATURES } from './duel/astral-creatures'
import { ASTRAL_MOTIONS } from './duel/astral-motions'
import { ASTRAL_SPELLS } from './duel/astral-spells'
import { ASTRAL_WANDERERS } from './duel/astral-wanderers'
import { GUARDIAN_CREATURES } from './duel/guardian-creatures'
import { GUARDIAN_GARRISON } from './duel/guardian-garrison'
import { GUARDIAN_MUSTER } from './duel/guardian-muster'
import { GUARDIAN_SPELLS } from './duel/guardian-spells'
import { HOSTILE_GROUNDS } from './duel/hostile-grounds'
import { OWN_GROUNDS } from './duel/own-grounds'
import { POWERS } from './duel/powers'
import { RITUAL_CREATURES } from './duel/ritual-creatures'
import { RITUAL_FUNERALS } from './duel/ritual-funerals'
import { RITUAL_RITES } from './duel/ritual-rites'
import { RITUAL_SPELLS } from './duel/ritual-spells'
import { RITUAL_SUMMONERS } from './duel/ritual-summoners'
import { RUIN_CREATURES } from './duel/ruin-creatures'
import { RUIN_PENANCES } from './duel/ruin-penances'
import { RUIN_SPELLS } from './duel/ruin-spells'
import { SHARED_CARDS } from './shared'

export const CARDS: Readonly<Record<string, CardRecipe>> = {
  ...SHARED_CARDS,
  ...ALCHEMY_CREATURES,
  ...ALCHEMY_EXPERIMENTS,
  ...ALCHEMY_SPELLS,
  ...ASTRAL_CREATURES,
  ...ASTRAL_MOTIONS,
  ...ASTRAL_SPELLS,
  ...ASTRAL_WANDERERS,
  ...GUARDIAN_CREATURES,
  ...GUARDIAN_GARRISON,
  ...GUARDIAN_MUSTER,
  ...GUARDIAN_SPELLS,
  ...HOSTILE_GROUNDS,
  ...OWN_GROUNDS,
  ...POWERS,
  ...RITUAL_CREATURES,
  ...RITUAL_FUNERALS,
  ...RITUAL_RITES,
  ...RITUAL_SPELLS,
  ...RITUAL_SUMMONERS,
  ...RUIN_CREATURES,
  ...RUIN_PENANCES,
  ...RUIN_SPELLS,
}
