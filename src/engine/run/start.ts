import { freshCopy } from '../cards/card'
import type { Catalogue } from '../catalogue'
import { footOf } from './acts'
import { gainItem } from './belongings'
import { befall, unwrapRelics } from './consequences'
import { draftOf } from './draft'
import { hardshipsAt, highestLevel } from './levels'
import type { Run } from './state'

/** In characters as a person counts them, not in UTF-16 units. */
export const SEED_LIMIT = 64

export interface RunSetup {
  /** Tells this run from another with the same seed. */
  readonly id: string
  readonly seed: string
  /** The first of the catalogue's heroes, if left out. */
  readonly hero?: string
  /** 0, the lowest, if left out. */
  readonly level?: number
  readonly tutorial?: boolean
}

export function isSeed(text: string): boolean {
  // The first test keeps a huge text from being taken apart.
  return text.length <= SEED_LIMIT * 16 && [...new Intl.Segmenter('en').segment(text)].length <= SEED_LIMIT
}

const DAILY = 'daily-'
const DAY = 24 * 60 * 60 * 1000

function utcDate(moment: number): string {
  const format = new Intl.DateTimeFormat('en', {
    timeZone: 'UTC',
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
  })
  const parts = new Map(format.formatToParts(moment).map(({ type, value }) => [type, value]))
  return [parts.get('year'), parts.get('month'), parts.get('day')].join('-')
}

/** The same for everyone on a day, by UTC. `now` is in milliseconds since 1970. */
export function dailySetup(
  { heroes }: Catalogue,
  now: number,
): Required<Pick<RunSetup, 'seed' | 'hero' | 'level'>> {
  const hero = heroes.all[Math.floor(now / DAY) % heroes.all.length]
  if (hero === undefined) throw new Error('A run needs a hero.')
  return { seed: DAILY + utcDate(now), hero: hero.id, level: 0 }
}

export function startRun(catalogue: Catalogue, setup: RunSetup): Run {
  const { id, seed, level = 0, tutorial = false } = setup
  const hero = setup.hero === undefined ? catalogue.heroes.all[0] : catalogue.heroes.get(setup.hero)
  const [act] = catalogue.acts.all
  if (hero === undefined || act === undefined) throw new Error('A run needs a hero and an act.')
  if (!Number.isInteger(level) || level < 0 || level > highestLevel(catalogue)) {
    throw new RangeError(`A level is a whole number from 0 to ${highestLevel(catalogue)}.`)
  }
  const run: Run = {
    id,
    seed,
    hero: hero.id,
    level,
    tutorial,
    practice: false,
    hp: hero.health,
    maxHp: hero.health,
    nextInstance: hero.deck.length + 1,
    gold: hero.gold,
    deck: hero.deck.map((card, index) => freshCopy(index + 1, card)),
    items: [],
    trail: [],
    victories: 0,
    trials: 0,
    removals: 0,
    ...footOf(act, seed),
  }
  const draft = draftOf(catalogue, run)
  gainItem(draft, hero.relic)
  unwrapRelics(draft)
  befall(
    draft,
    'start',
    hardshipsAt(catalogue, level).flatMap((each) => (each.kind === 'start' ? [each.consequence] : [])),
  )
  return draft.run
}
