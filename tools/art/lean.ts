// A first visit loads these pictures before its first battle on the map, so they are kept smaller than their kinds.
import { climbCatalogue as catalogue, climbContent } from '../../src/content/climb'
import { actsAt, NODE_KINDS } from '../../src/engine/climb'
import { INTENT_ICONS } from '../../src/ui/art/ids'

const { heroes, tutorial } = climbContent
const HEROES = heroes.map(({ id }) => id)

function at(amount: number, kind: string, ids: readonly string[]): [string, number][] {
  return ids.map((id) => [`${kind}/${id}`, amount])
}

/** Those that are held to so many kilobytes, by `kind/id`. */
export const LEAN: Readonly<Partial<Record<string, number>>> = {
  'backdrops/title': 32,
  'backdrops/temple': 34,
  'backdrops/map': 19,
  'backdrops/nave': 36,
  'backdrops/orchard': 36,
  'scenery/orchard-left': 6,
  'scenery/orchard-right': 6,
  'scenery/nave-left': 6,
  'scenery/nave-right': 6,
  'scenery/temple-left': 6,
  'scenery/temple-right': 6,
  'scenery/title-left': 6,
  'scenery/title-right': 4,
  'scenery/title-adrift': 6,
  ...Object.fromEntries([...at(21, 'figures', HEROES), ...at(5, 'portraits', HEROES)]),
  'figures/warden': 19,
  'items/golden-bough': 10,
  'icons/energy': 6,
  'cards/strike': 7,
  'cards/defend': 7,
}

const ICONS = [
  ...['challenge', 'daily', 'level', 'lock', 'modifier'],
  ...['deck', 'gold', 'health', 'items', 'log', 'map', 'menu', 'search'],
  ...['aegis', 'discard', 'draw', 'exhaust', 'strength', 'undo'],
  ...INTENT_ICONS,
  ...NODE_KINDS.map((kind) => `node-${kind}`),
]

const FIRST_ACTS = actsAt(catalogue, 0)
const FOES = FIRST_ACTS.flatMap(({ encounters }) => encounters.early.flat())
/** The map shows these small, and in battle they are drawn from their parts. */
const GODS = FIRST_ACTS.flatMap(({ encounters }) => encounters.boss.flat())
/** The blessing can offer nearly any of them. */
const ITEMS = climbContent.items.map(({ id }) => id)

/** The rest have the lowest quality that the eye does not tell from their kind's WebP. */
export const LEAN_QUALITIES: ReadonlyMap<string, number> = new Map(
  [
    ...at(36, 'figures', [...tutorial.enemies, ...FOES]),
    ...at(28, 'figures', GODS),
    ...at(32, 'parts', HEROES),
    ...at(42, 'cards', [...heroes.flatMap(({ deck }) => deck), 'old-debt']),
    ...at(42, 'frames', ['common', 'uncommon']),
    ...at(44, 'items', ITEMS),
    ...at(46, 'icons', ICONS),
    ...at(33, 'events', ['blessing']),
    ...at(42, 'ornaments', ['halo']),
  ].filter(([name]) => !(name in LEAN)),
)
