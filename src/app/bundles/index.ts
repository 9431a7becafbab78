import type { Catalogue } from '../../engine/climb'
import type { Readers } from '../../storage'
import type { WithCatalogue } from '../loading/FromBundle'
import { createBundle, type PageBundle } from '../loading/create-bundle'
import { loadFonts, loadStyles } from '../loading/styles'
import type { ClimbRules, DuelRules } from '../machine/bundle'
import type * as climb from './climb'
import type * as compendium from './compendium'
import type * as duel from './duel'
import type * as gods from './gods'
import type * as later from './later'
import type * as replay from './replay'
import type * as saves from './saves'
import type * as table from './table'

/** How to fetch the content, which the page does not import. */
export interface ContentSource {
  /** May lack the Duel's cards. */
  readonly climb: () => Promise<Catalogue>
  readonly whole: () => Promise<Catalogue>
}

/** Everything but the title screen. Each file beside this one lists what its bundle holds. */
export interface Bundles {
  readonly table: PageBundle<typeof table & WithCatalogue>
  readonly climb: PageBundle<typeof climb & ClimbRules>
  readonly later: PageBundle<typeof later & WithCatalogue>
  readonly gods: PageBundle<typeof gods & WithCatalogue>
  readonly duel: PageBundle<typeof duel & DuelRules>
  readonly compendium: PageBundle<typeof compendium & WithCatalogue>
  readonly replay: PageBundle<typeof replay & WithCatalogue>
  readonly saves: PageBundle<typeof saves & WithCatalogue>
  readonly readers: PageBundle<Readers>
}

export function createBundles(content: ContentSource): Bundles {
  /** Asks for all of it at once, so that nothing waits in line. */
  function bundleOf<Code>(
    code: () => Promise<Code>,
    withContent: () => Promise<Catalogue>,
    ...more: (() => Promise<unknown>)[]
  ): PageBundle<Code & WithCatalogue> {
    return createBundle(async () => {
      // What it builds on is asked for first, so that the shared stylesheet is linked before its own.
      const others = Promise.all(more.map((get) => get()))
      const [exported, catalogue] = await Promise.all([code(), withContent(), loadStyles(), others])
      return { ...exported, catalogue }
    })
  }

  const table = bundleOf(() => import('./table'), content.climb)
  const readers = createBundle(async () => {
    const [{ readersOf }, catalogue] = await Promise.all([
      import('../../storage/reading/readers'),
      content.whole(),
    ])
    return readersOf(catalogue)
  })
  return {
    table,
    readers,
    climb: bundleOf(() => import('./climb'), content.climb, table.fetch),
    later: bundleOf(() => import('./later'), content.climb, table.fetch),
    gods: bundleOf(() => import('./gods'), content.climb, table.fetch),
    duel: bundleOf(() => import('./duel'), content.whole, table.fetch),
    compendium: bundleOf(() => import('./compendium'), content.whole, table.fetch, readers.fetch, loadFonts),
    replay: bundleOf(() => import('./replay'), content.whole, table.fetch, loadFonts),
    saves: bundleOf(() => import('./saves'), content.whole, readers.fetch),
  }
}
