import { createCatalogue, type Catalogue, type Content } from '../engine'
import { ACTS } from './acts'
import { ALCHEMY_CARDS } from './cards/alchemy'
import { ASTRAL_CARDS } from './cards/astral'
import { GUARDIAN_CARDS } from './cards/guardian'
import { RITUAL_CARDS } from './cards/ritual'
import { RUIN_CARDS } from './cards/ruin'
import { duelCatalogue } from './duel'
import { ENEMIES } from './enemies'
import { EVENTS } from './events'
import { HEROES } from './heroes'
import { ITEMS } from './items'
import rewardPolicy from './reward-policy.json' with { type: 'json' }

export const content: Content = {
  heroes: HEROES,
  cards: [...RUIN_CARDS, ...GUARDIAN_CARDS, ...ASTRAL_CARDS, ...ALCHEMY_CARDS, ...RITUAL_CARDS],
  items: ITEMS,
  enemies: ENEMIES,
  events: EVENTS,
  acts: ACTS,
  duel: duelCatalogue,
  rewardPolicy,
}

export const catalogue: Catalogue = createCatalogue(content)
