import { remember } from '../../shared/remember'
import type { CardDefinition } from '../definitions/card'
import { offerableCards } from '../definitions/card-pool'
import type { Catalogue } from '../definitions/catalogue'
import { twistsOf, twistsOfKind } from '../definitions/terms'
import type { Run } from './state'

type Pool = readonly CardDefinition[]

const twisted = new WeakMap<Catalogue, Map<string, Pool>>()

/** What this run's victories, shops and events draw their cards from. */
export function cardSupply(catalogue: Catalogue, run: Run): Pool {
  if (twistsOf(catalogue, run).length === 0) return offerableCards(catalogue, run.hero)
  const own = twistsOfKind(catalogue, run, 'pools').at(-1)?.heroes ?? [run.hero]
  const heroes = run.guest === undefined ? own : [...own, run.guest]
  const barred = twistsOfKind(catalogue, run, 'no-type').map(({ type }) => type)
  const byKey = remember(twisted, catalogue, () => new Map<string, Pool>())
  return remember(byKey, [heroes, barred].join(' '), () =>
    [...new Set(heroes.flatMap((hero) => offerableCards(catalogue, hero)))].filter(
      ({ type }) => !barred.includes(type),
    ),
  )
}
