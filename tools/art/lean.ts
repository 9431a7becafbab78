import { HEROES } from './heroes'

const FIRST_ICONS = [
  'daily',
  'deck',
  'discard',
  'draw',
  'exhaust',
  'gold',
  'health',
  'intent-attack',
  'items',
  'lock',
  'map',
  'undo',
]

const FIRST_FOES = [
  'lesser-shade',
  'cider-wasp',
  'swollen-windfall',
  'hardy-perennial',
  'cloche-snail',
  'straw-seraph',
  'scrumping-cherub',
]

/** Kilobytes for the pictures that a first visit loads before its first battle, by `kind/id`. */
export const LEAN: Readonly<Partial<Record<string, number>>> = {
  'backdrops/title': 32,
  'backdrops/temple': 34,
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
  'icons/energy': 6,
  'frames/common': 10,
  'items/side-door-key': 5,
  ...Object.fromEntries(FIRST_ICONS.map((id) => [`icons/${id}`, 2.4])),
  ...Object.fromEntries(HEROES.map(({ id }) => [`figures/${id}`, 21])),
  'figures/warden': 19,
  // These come once the battle is on the table.
  ...Object.fromEntries(HEROES.map(({ id }) => [`parts/${id}`, 30])),
  ...Object.fromEntries(HEROES.map(({ id }) => [`portraits/${id}`, 5])),
  ...Object.fromEntries(FIRST_FOES.map((id) => [`figures/${id}`, 14])),
  'cards/strike': 7,
  'cards/defend': 7,
  'ornaments/halo': 11,
}
