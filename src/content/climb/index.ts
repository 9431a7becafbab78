import { type Catalogue, type Content, createCatalogue } from '../../engine/climb'
import { ACTS } from './acts'
import { DUE_EVENTS, EVENT_CARDS, EVENT_RELICS } from './bargains'
import { BLESSINGS } from './blessings'
import { MADE_CARDS } from './cards/made'
import { SHARED_CARDS } from './cards/shared'
import { ENCHANTMENTS } from './enchantments'
import { FEATS } from './feats'
import { HEROES, RESOURCES } from './heroes'
import { SHARED_ITEMS } from './items'
import { HARDSHIPS } from './levels'
import rewardPolicy from './reward-policy.json' with { type: 'json' }
import { SERVICES } from './services'
import { SUMMIT_CARDS, SUMMIT_ENEMIES } from './summit/enemies'
import { SUMMIT } from './summit/summit'
import { CHALLENGES } from './variants/challenges'
import { MODIFIERS } from './variants/modifiers'
import { START_RELICS, STARTS } from './variants/starts'

/** The order of each list is part of what a seed means: change it, and every seed gives other offers. */
export const climbContent: Content = {
  heroes: HEROES.map(({ hero }) => hero),
  resources: RESOURCES,
  cards: [
    ...SHARED_CARDS,
    ...HEROES.flatMap(({ cards }) => cards),
    ...MADE_CARDS,
    ...ACTS.flatMap(({ cards = [] }) => cards),
    ...EVENT_CARDS,
    ...SUMMIT_CARDS,
  ],
  enchantments: ENCHANTMENTS,
  services: SERVICES,
  items: [...SHARED_ITEMS, ...HEROES.flatMap(({ relics }) => relics), ...EVENT_RELICS, ...START_RELICS],
  enemies: [...ACTS.flatMap(({ enemies }) => enemies), ...SUMMIT_ENEMIES],
  events: [...ACTS.flatMap(({ events }) => events), ...DUE_EVENTS],
  acts: ACTS.map(({ act }) => act),
  blessings: BLESSINGS,
  summit: SUMMIT,
  hardships: HARDSHIPS,
  modifiers: MODIFIERS,
  challenges: CHALLENGES,
  starts: STARTS,
  feats: FEATS,
  tutorial: { enemies: ['lesser-shade'], hand: ['strike', 'strike', 'defend', 'strike', 'defend'] },
  duel: { cards: [], decks: [], heroes: [], rivals: [], boons: [], puzzles: [] },
  rewardPolicy,
}

/** Enough to play the Climb, which need not wait for the Duel's cards. */
export const climbCatalogue: Catalogue = createCatalogue(climbContent)
