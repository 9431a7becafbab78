// What a rare card throws on to the table: its subject, cut out of its glass. Whatever has a direction faces right.
import type { PropId } from '../../../src/features/climb/flourishes/props'
import { clip, flip, group, inked, put, trim, type Art } from '../draw/layers'
import { leaf, rect } from '../draw/paths'
import type { Picture } from '../draw/render'
import { HEROES } from '../heroes'
import { beamed, note } from '../heroes/cantor/cards/music'
import { coal } from '../heroes/kindler/cards/fire'
import { BRASS, cartwheel, chisel, curl, gear, mallet, OAK } from '../heroes/wheelwright/workshop'
import { skull } from '../props/anatomy'
import { shield, spear } from '../props/arms'
import { leafOfPaper } from '../props/furnishings'
import { candle } from '../props/holy'
import { bolt } from '../props/item-details'
import { cloud, drop, sparkle } from '../props/light-and-debris'
import { pinion } from '../props/people'
import { rock } from '../props/ruins'
import { card } from '../props/vessels'
import { wasp } from '../props/wasp'
import { CARDS } from './cards'

/** The square that is baked, in the drawing's own units. */
type Frame = readonly [x: number, y: number, side: number]

const [LARGE, SMALL] = [320, 128]

const isStack = (art: Art): art is readonly Art[] => Array.isArray(art)

/** The things at these places in a stack. */
function picked(stack: Art | undefined, places: readonly number[]): Art {
  return places.map((place) => {
    const part = stack && isStack(stack) ? stack[place] : undefined
    if (part === undefined) throw new Error(`A cutout asks for part ${place} of a picture that has none.`)
    return part
  })
}

/** Some of a card's `subject`, by their places in that list. */
function partsOf(id: string, ...places: number[]): Art {
  const recipes = [CARDS, ...HEROES.map(({ cards }) => cards)]
  return picked(recipes.find((table) => id in table)?.[id]?.subject, places)
}

const span = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index)

const firstOf = (art: Art): Art => (isStack(art) ? (art[0] ?? []) : art)

const leftHalf = (art: Art): Art => clip(rect(-300, -300, 300, 600), art)

function framed(art: Art, [x, y, side]: Frame, pixels = LARGE): Picture {
  const scale = pixels / side
  return {
    width: pixels,
    height: pixels,
    pen: { line: 1.2 + pixels / 400, depth: 2 + pixels / 120 },
    art: put(put(inked(art), -x, -y), pixels / 2, pixels / 2, scale),
  }
}

/** For a subject that ran off the foot of its card, and so has none. */
function footless(picture: Picture): Picture {
  const everywhere = `x="-99" y="-99" width="${LARGE * 2}"`
  const filter =
    `<feFlood ${everywhere} height="${99 + LARGE * 0.84}"/>` +
    `<feGaussianBlur ${everywhere} height="${LARGE * 2}" stdDeviation="0 ${LARGE * 0.05}"/>` +
    '<feComposite in="SourceGraphic" operator="in"/>'
  return { ...picture, art: group({ filter }, picture.art) }
}

type Cut = (id: string) => Picture

const cut =
  (places: number[], frame: Frame, dress = (art: Art): Art => art): Cut =>
  (id) =>
    framed(dress(partsOf(id, ...places)), frame)

const bust =
  (places: number[], frame: Frame): Cut =>
  (id) =>
    footless(cut(places, frame)(id))

const RARES: Readonly<Record<string, Cut>> = {
  'restoring-light': cut([0, 1, 2], [0, -5, 424]),
  'sealed-pact': cut([0, 1], [21, -3, 378]),
  'fold-the-wings': cut([3], [-60, 64, 312], leftHalf),
  'book-of-hours': cut(span(0, 5), [0, 57, 364]),
  'so-be-it': cut([3], [-31, 25, 322], flip),
  'stay-the-sun': cut([1, 3, 4, 5], [57, 15, 342]),
  'flaming-sword': cut([3, 4, 5], [11, -11, 354]),
  'long-sabbath': cut(span(1, 6), [5, 61, 470]),
  'the-great-halo': cut([0], [0, -14, 364]),

  'doorpost-saint': bust(span(0, 4), [0, -2, 316]),
  'falling-portcullis': cut([0], [-6, -36, 336]),
  'poison-mark': cut([0, 1, 2], [0, 0, 268]),
  'doom-sigil': cut(span(1, 4), [0, 0, 292]),
  'wormwood-harvest': cut([1], [88, 13, 274]),
  'dawn-at-last': bust([1, 3], [0, -24, 360]),
  'sleepless-eye': cut(span(0, 3), [0, -11, 372]),
  'set-in-stone': bust([0], [-32, 8, 296]),
  'returned-unopened': cut([5, 6], [74, -4, 296], (art) => put(art, 0, 0, 1, 24)),
  'encroaching-wall': cut([2], [-71, -2, 358]),
  'pull-the-keystone': cut([3, 4, 5], [3, -111, 174]),
  'long-memory': cut(span(0, 6), [0, 3, 328]),
  evergreen: cut(span(4, 9), [0, 7, 282]),
  'deep-roots': cut(span(3, 6), [0, -10, 376]),
  'double-watch': bust([4], [-84, 2, 308]),
  sleepwalker: cut([2, ...span(4, 10)], [-32, 3, 324]),
  'never-relieved': bust(span(3, 9), [21, 3, 306]),

  'sing-it-again': cut([1], [-101, 0, 268], leftHalf),
  'endless-round': cut([0, 1, 2], [0, 0, 296]),
  'great-amen': cut(span(0, 4), [0, 16, 404]),
  'swelling-hymn': cut(span(0, 4), [26, 1, 452]),
  'host-of-voices': cut([0, 1, 2], [0, 37, 392]),
  'let-it-all-go': cut([1], [-14, -33, 202]),
  'last-requiem': cut(span(0, 3), [0, 5, 444]),
  plainsong: bust([1], [0, -58, 428]),
  'second-voice': bust([2, 4], [-59, -3, 318]),
  'nine-second-echo': cut([3], [-66, 38, 172]),
  'the-ninth-choir': bust(span(1, 4), [3, -83, 478]),
  'lying-in-state': bust(span(2, 8), [0, 2, 308]),
  'read-the-names': bust([0, 1, 2], [61, -5, 322]),
  'ground-bass': cut([1], [-14, 22, 336]),

  'pillar-of-fire': cut(span(0, 5), [1, 7, 326]),
  'second-sunrise': cut([1], [-40, 30, 288]),
  'bonfire-of-pews': cut(span(0, 3), [1, 8, 390]),
  'out-of-cinders': cut(span(0, 5), [0, -2, 356]),
  'living-torch': cut([0], [1, -5, 306]),
  'given-gladly': cut([0, 1], [26, -37, 234]),
  'radiant-heat': cut([1], [0, -24, 268]),
  'heavens-boiler': cut([...span(0, 3), ...span(5, 10)], [1, 19, 330]),
  'nest-of-cinders': cut([2, ...span(4, 7)], [1, 15, 294]),
  'burn-after-reading': cut(span(0, 3), [0, -3, 344]),
  'powder-in-the-crypt': cut(span(1, 4), [21, 19, 322]),
  'your-own-tallow': cut(span(1, 7), [0, 7, 324]),
  'tempered-in-blood': cut([2], [13, 74, 378]),
  'boiling-point': cut(span(5, 9), [-16, -2, 300]),
  'not-out-yet': cut([6, 7], [0, -61, 280]),

  'perpetual-motion': cut([1], [21, -17, 294]),
  'pole-lathe': cut([3, 4, 5], [0, 50, 328]),
  'music-of-the-spheres': cut([1, 2, 3], [7, -10, 366]),
  'prayer-wheel': cut([0], [15, 29, 334]),
  'gearing-up': cut([0, 3], [84, -34, 252]),
  'for-the-record': cut(span(0, 6), [0, 19, 284]),
  'anvil-chorus': cut([0], [-7, 80, 406]),
  mainspring: cut([0], [-44, 5, 282]),
  'wheel-in-a-wheel': cut([3, 4], [0, 0, 288]),
  masterpiece: cut([3, 4], [0, -12, 248]),
  'nothing-wasted': cut([0, 1, ...span(4, 10)], [-21, -6, 288]),
  'the-wheels-come-off': cut([1], [17, 53, 266]),
  'mend-with-gold': cut([1], [-26, -3, 282]),
  'foul-temper': bust([1, 3, 4], [1, -13, 338]),
  'the-useful-hole': cut([1, 2, 3, 5], [1, 0, 228]),
  'test-to-destruction': cut([2, 3, 4, 6, 8], [0, -65, 344]),
}

const fleck = (art: Art, frame: Frame): Picture => framed(art, frame, SMALL)

const PROPS: Readonly<Record<PropId, Picture>> = {
  blood: fleck(drop('ruby'), [0, 0, 224]),
  'blue-notes': fleck(beamed('azure'), [-4, 2, 164]),
  bolt: fleck(bolt('amber'), [1, 0, 144]),
  candle: fleck(candle(80), [0, -61, 150]),
  card: fleck(card('navy'), [0, 0, 212]),
  cartwheel: fleck(cartwheel(OAK, BRASS), [0, 0, 224]),
  chalice: framed(partsOf('tempered-in-blood', 3, 4), [-38, -5, 262]),
  chisel: fleck(chisel, [0, -4, 232]),
  coal: fleck(coal, [-4, -1, 80]),
  curtain: framed(leftHalf(partsOf('masterpiece', 0)), [-160, 3, 330]),
  gear: fleck(gear(10, BRASS), [0, 0, 224]),
  'inner-wheel': framed(partsOf('wheel-in-a-wheel', 1, 2, 5, 6), [0, 0, 204]),
  leaf: fleck(trim(leaf(180, 80), 'jade'), [0, -90, 200]),
  mallet: framed(mallet('steel'), [0, 6, 236]),
  note: fleck(note('gold'), [0, 1, 158]),
  page: fleck(leafOfPaper('ivory'), [0, 0, 172]),
  shaving: fleck(curl(OAK), [14, -42, 108]),
  shield: fleck(shield(), [0, 2, 228]),
  skull: fleck(skull(), [0, 4, 228]),
  soul: fleck(firstOf(firstOf(partsOf('read-the-names', 3))), [-126, -38, 156]),
  spark: fleck(sparkle(), [1, 0, 208]),
  spear: framed(put(spear('light'), 0, 0, 1, 90), [-5, 0, 314]),
  steam: fleck(cloud('ivory'), [3, -1, 286]),
  stone: fleck(rock('bone'), [0, -5, 100]),
  venom: fleck(drop('venom'), [0, 0, 224]),
  wasp: fleck(wasp, [-8, -19, 144]),
  wing: framed(flip(pinion('stone', 'iron')), [-56, -54, 208]),
  wormwood: framed(partsOf('wormwood-harvest', 0), [-89, 7, 258]),
}

export const CUTOUTS: Readonly<Record<string, Picture>> = {
  ...Object.fromEntries(Object.entries(RARES).map(([id, make]) => [id, make(id)])),
  ...PROPS,
}
