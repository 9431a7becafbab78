/** x, y, width and height, in the pixels of a 1920 × 1080 backdrop. */
type Box = readonly [number, number, number, number]

/** One small thing that moves. `adrift` is a baked picture; the others are drawn by Backdrop.css. */
export type Accent = readonly [kind: 'flame' | 'shaft' | 'fog' | 'adrift', box: Box, colour?: string]

export interface Scenery {
  /** The colour of its motes, and of any accent that names none. */
  readonly light: string
  /** Where its motes rise. */
  readonly motes: Box
  readonly accents: readonly Accent[]
}

/** The width of the near pictures at a backdrop's left and right. */
export const SIDE_WIDTH = 560

/** All that moves in a backdrop steps on this tick of the page's clock. Backdrop.css has it as `--tick`. */
export const AIR_TICK_MS = 100

export const LOOSE_HALO: Box = [960, 0, 540, 170]

const HALL: Box = [600, 240, 720, 360]
const SKY: Box = [420, 480, 1080, 460]

const flame = (x: number, y: number, colour?: string): Accent => ['flame', [x - 90, y - 90, 180, 180], colour]

/** An act's higher room. It has the sides of the act's first. */
const above = (light: string): Scenery => ({ light, motes: HALL, accents: [['fog', [620, 450, 640, 80]]] })

export const SCENERY = {
  title: {
    light: '#ffc98a',
    motes: SKY,
    accents: [
      ['adrift', LOOSE_HALO],
      ['fog', [420, 800, 700, 110]],
    ],
  },
  temple: {
    light: '#ffd89a',
    motes: HALL,
    accents: [['shaft', [800, 190, 320, 400]], flame(740, 418, '#6fd0ff'), flame(1180, 418, '#6fd0ff')],
  },
  nave: {
    light: '#ffb47a',
    motes: HALL,
    accents: [['shaft', [780, 200, 340, 400]], ['fog', [900, 440, 520, 80]], flame(1086, 470)],
  },
  orchard: {
    light: '#f0dc8a',
    motes: HALL,
    accents: [flame(976, 410, '#ffc070'), ['fog', [660, 450, 600, 80]]],
  },
  cloister: {
    light: '#8ff5d4',
    motes: HALL,
    accents: [
      ['shaft', [720, 0, 320, 460]],
      ['fog', [620, 450, 640, 90]],
    ],
  },
  orrery: {
    light: '#ffe0a0',
    motes: HALL,
    accents: [flame(960, 230), ['fog', [620, 450, 640, 80], '#9aa0f0']],
  },
  'nave-2': above('#ffb47a'),
  'nave-3': above('#ffb47a'),
  'orchard-2': above('#f0dc8a'),
  'orchard-3': above('#f0dc8a'),
  'cloister-2': above('#8ff5d4'),
  'cloister-3': above('#8ff5d4'),
  'orrery-2': above('#ffe0a0'),
  'orrery-3': above('#ffe0a0'),
  summit: {
    light: '#fff1c2',
    motes: HALL,
    accents: [
      flame(810, 418, '#ffb45e'),
      flame(1110, 418, '#ffb45e'),
      ['fog', [620, 440, 640, 80], '#d8dce8'],
    ],
  },
  duel: {
    light: '#ffab6e',
    motes: [620, 90, 680, 130],
    accents: [flame(120, 580, '#6fd0ff'), flame(1800, 580)],
  },
  shop: { light: '#ffb45e', motes: HALL, accents: [flame(690, 284), flame(1250, 224)] },
  campfire: {
    light: '#ff9a3c',
    motes: [560, 380, 800, 400],
    accents: [flame(530, 710), ['fog', [700, 640, 640, 100], '#9a88d8']],
  },
  map: { light: '#e8b4c8', motes: SKY, accents: [] },
  victory: { light: '#fff1c2', motes: SKY, accents: [flame(960, 730)] },
  dawn: { light: '#fff1c2', motes: SKY, accents: [flame(960, 396)] },
  defeat: { light: '#ff6a2e', motes: SKY, accents: [] },
} as const satisfies Record<string, Scenery>

export type BackdropId = keyof typeof SCENERY
