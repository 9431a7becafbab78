import { pickOne } from '../../shared/pick'
import { rollsOf } from '../../shared/stream'
import { freshCopy } from '../definitions/card'
import type { Catalogue } from '../definitions/catalogue'
import { highestLevel } from '../definitions/levels'
import type { HeroDefinition } from '../definitions/run-content'
import {
  clashAmong,
  type Terms,
  termsOf,
  twistsOfKind,
  variantOf,
  variantSourcesOf,
} from '../definitions/terms'
import type { Variant } from '../definitions/twist'
import { actAt, footOf } from './acts'
import { befall, unwrapRelics } from './consequences'
import { draftOf } from './draft'
import { gainItem } from './inventory'
import type { Run } from './state'

export interface RunSetup extends Partial<Terms>, Pick<Run, 'daily' | 'toBeat'> {
  /** Tells this run from another with the same seed. */
  readonly id: string
  readonly seed: string
  /** If left out: the hero of the challenge or the start, or else the first of the catalogue's. */
  readonly hero?: string
  /** It is taught with the usual cards and rules, so a modifier, a challenge or another start leaves it out. */
  readonly tutorial?: boolean
  /** Campfires take offerings for the way to the summit. */
  readonly summit?: boolean
}

function heroFor(
  { heroes }: Catalogue,
  asked: string | undefined,
  variants: readonly Variant[],
): HeroDefinition {
  const owners = variants.flatMap((variant) => ('hero' in variant ? [String(variant.hero)] : []))
  const id = asked ?? owners[0]
  const hero = id === undefined ? heroes.all[0] : heroes.get(id)
  if (hero === undefined) throw new Error('A run needs a hero.')
  if (owners.some((owner) => owner !== hero.id)) throw new Error('That challenge or start is another hero’s.')
  return hero
}

/** Modifiers go in the content's order, so that one set of them is always one game. */
function checkedTerms(
  catalogue: Catalogue,
  { level = 0, modifiers = [], challenge, start }: RunSetup,
): Terms {
  if (!Number.isInteger(level) || level < 0 || level > highestLevel(catalogue)) {
    throw new RangeError(`A level is a whole number from 0 to ${highestLevel(catalogue)}.`)
  }
  const asked = new Set(modifiers.map(catalogue.modifiers.get))
  const inOrder = catalogue.modifiers.all.filter((each) => asked.has(each)).map(({ id }) => id)
  return termsOf({ level, modifiers: inOrder, challenge, start })
}

function guestOf(catalogue: Catalogue, terms: Terms, seed: string, hero: string): Pick<Run, 'guest'> {
  const others = catalogue.heroes.all.filter(({ id }) => id !== hero)
  const invited = twistsOfKind(catalogue, terms, 'guest-pool').length > 0 && others.length > 0
  return invited ? { guest: pickOne(rollsOf(seed, 'guest'), others).id } : {}
}

export function startRun(catalogue: Catalogue, setup: RunSetup): Run {
  const { id, seed, tutorial = false, summit = false, daily, toBeat } = setup
  const terms = checkedTerms(catalogue, setup)
  const variants = variantSourcesOf(terms).map((source) => variantOf(catalogue, source))
  const clash = clashAmong(variants)
  if (clash) throw new Error(`${clash.between[0].name} cannot be combined with ${clash.between[1].name}.`)
  const hero = heroFor(catalogue, setup.hero, variants)
  const act = actAt(catalogue, seed, 0)
  if (act === undefined) throw new Error('A run needs an act.')
  const deck = twistsOfKind(catalogue, terms, 'deck').at(-1)?.cards ?? hero.deck
  const health = twistsOfKind(catalogue, terms, 'health').at(-1)?.amount ?? hero.health
  const outset = {
    id,
    seed,
    hero: hero.id,
    ...terms,
    ...guestOf(catalogue, terms, seed, hero.id),
    ...(daily !== undefined && { daily }),
    ...(toBeat !== undefined && { toBeat }),
    ...(summit && catalogue.summit && { offerings: 0 }),
    tutorial: tutorial && variants.length === 0,
    practice: false,
    hp: health,
    maxHp: health,
    nextInstance: deck.length + 1,
    gold: hero.gold,
    deck: deck.map((card, index) => freshCopy(index + 1, card)),
    items: [],
    trail: [],
    cleared: 0,
    victories: 0,
    trials: 0,
    removals: 0,
  }
  const draft = draftOf(catalogue, Object.assign({}, outset, footOf(catalogue, outset, act)))
  gainItem(draft, twistsOfKind(catalogue, terms, 'relic').at(-1)?.item ?? hero.relic)
  befall(
    draft,
    'start',
    twistsOfKind(catalogue, terms, 'start').map(({ consequence }) => consequence),
  )
  unwrapRelics(draft)
  return draft.run
}
