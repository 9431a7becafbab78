import { freshCopy } from '../cards/card'
import type { Catalogue } from '../catalogue'
import { rollsOf } from '../chance/stream'
import { generateMap } from './map'
import type { Run } from './state'

/** In characters as a person counts them, not in UTF-16 units. */
export const SEED_LIMIT = 64

export interface RunSetup {
  /** Tells this run from another with the same seed. */
  readonly id: string
  readonly seed: string
  /** The first of the catalogue's heroes, if left out. */
  readonly hero?: string
}

export function isSeed(text: string): boolean {
  // The first test keeps a huge text from being taken apart.
  return text.length <= SEED_LIMIT * 16 && [...new Intl.Segmenter('en').segment(text)].length <= SEED_LIMIT
}

export function startRun(catalogue: Catalogue, { id, seed, hero: heroId }: RunSetup): Run {
  const hero = heroId === undefined ? catalogue.heroes.all[0] : catalogue.heroes.get(heroId)
  const [act] = catalogue.acts.all
  if (hero === undefined || act === undefined) throw new Error('A run needs a hero and an act.')
  return {
    id,
    seed,
    hero: hero.id,
    practice: false,
    act: act.id,
    hp: hero.health,
    maxHp: hero.health,
    nextInstance: hero.deck.length + 1,
    gold: hero.gold,
    deck: hero.deck.map((card, index) => freshCopy(index + 1, card)),
    items: [],
    map: generateMap(rollsOf(seed, `map:${act.id}`)),
    trail: [],
    victories: 0,
    removals: 0,
    portalOpened: false,
    scene: { kind: 'narration', part: 'opening' },
  }
}
