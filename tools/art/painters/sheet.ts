// Bakes a jointed figure as a sheet of cropped pieces, which add up to its whole picture.
import sharp, { type Sharp } from 'sharp'
import type { Part, Piece, Sheet } from '../../../src/features/climb/figures/sheet'
import { hazed } from '../draw/filters'
import { type Limb, type Rigid, takeApart } from '../draw/joints'
import { inked } from '../draw/layers'
import { seeded } from '../draw/random'
import { type Picture, toSvg } from '../draw/render'
import { FIGURE, type FigureRecipe, finished, paintFigure, posed } from './cutout'

const SHEET_WIDTH = 840
/** Clear pixels around each piece, so that neither compression nor scaling brings in its neighbour. */
const MARGIN = 3
/** Out of 255. */
const FAINTEST = 4

const rawOf = (width: number, height: number) => ({ raw: { width, height, channels: 4 as const } })

/** Draws at `drawn` pixels to the figure's one, and reduces that to a square of this side. */
async function render(svg: string, side: number, drawn = side / FIGURE): Promise<Buffer> {
  const large = await sharp(Buffer.from(svg), { density: 72 * drawn })
    .raw()
    .toBuffer()
  return sharp(large, rawOf(FIGURE * drawn, FIGURE * drawn))
    .resize(side, side, { kernel: 'linear' })
    .toBuffer()
}

/**
 * Gives a function that paints each piece in turn, from the back. The rim light and the heavy outline belong to the
 * whole figure's edge, so a piece takes only its share of them.
 */
async function painterOf(
  recipe: FigureRecipe,
  id: string,
  side: number,
): Promise<(rigid: Rigid) => Promise<Buffer>> {
  const whole = paintFigure(recipe)
  const finishOn = (colour: string): Promise<Buffer> => {
    const art = finished(recipe, hazed(colour, inked(posed(recipe))))
    return render(toSvg({ ...whole, pen: { ...whole.pen, depth: 0 }, art }, id), side)
  }
  const [black, white] = [await finishOn('#000'), await finishOn('#fff')]
  const covered = new Float32Array(side * side)
  return async ({ layers }) => {
    const picture: Picture = { ...whole, art: layers }
    const body = await render(toSvg(picture, id), side, 2)
    const contour = await render(toSvg(picture, id, 'contour'), side)
    const pixels = Buffer.alloc(side * side * 4)
    for (let pixel = 0; pixel < side * side; pixel++) {
      const at = pixel * 4
      const [own, behind] = [(body[at + 3] ?? 0) / 255, covered[pixel] ?? 0]
      const ink = ((contour[at + 3] ?? 0) / 255) * (1 - behind) * (1 - own)
      if ((own + ink) * 255 < FAINTEST) continue
      covered[pixel] = own + behind * (1 - own)
      pixels[at + 3] = Math.round((own + ink) * 255)
      for (let channel = at; channel < at + 3; channel++) {
        const colour = ((body[channel] ?? 0) * own + (contour[channel] ?? 0) * ink) / (own + ink)
        const [low = 0, high = 255] = white[at + 3] ? [black[channel], white[channel]] : []
        pixels[channel] = Math.round(low + ((high - low) * colour) / 255)
      }
    }
    return pixels
  }
}

type Box = Pick<Piece, 'left' | 'top' | 'width' | 'height'>

/** In the figure's own pixels. */
function boundsOf(pixels: Buffer, density: number): Box {
  const side = FIGURE * density
  let [left, top, right, bottom] = [FIGURE, FIGURE, 0, 0]
  for (let pixel = 0; pixel < side * side; pixel++) {
    if (pixels[pixel * 4 + 3] === 0) continue
    const [x, y] = [Math.floor((pixel % side) / density), Math.floor(pixel / side / density)]
    left = Math.min(left, x)
    top = Math.min(top, y)
    right = Math.max(right, x)
    bottom = y
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 }
}

interface Cutting {
  readonly piece: { -readonly [Key in keyof Piece]: number }
  readonly pixels: Buffer
}

/** Drops each piece, the tallest first, where it comes to rest highest. Gives the height that they take. */
function pack(cuttings: readonly Cutting[]): number {
  const skyline = Array<number>(SHEET_WIDTH).fill(0)
  for (const { piece } of cuttings.toSorted((a, b) => b.piece.height - a.piece.height)) {
    const rests = skyline
      .slice(0, SHEET_WIDTH - piece.width + 1)
      .map((_, x) => Math.max(...skyline.slice(x, x + piece.width)))
    piece.down = Math.min(...rests)
    piece.across = rests.indexOf(piece.down)
    skyline.fill(piece.down + piece.height, piece.across, piece.across + piece.width)
  }
  return Math.max(...skyline)
}

/** The image has `density` pixels each way for each one that the sheet speaks of. */
export async function paintSheet(
  recipe: FigureRecipe,
  id: string,
  density: number,
): Promise<{ image: Sharp; sheet: Sheet }> {
  const [side, margin] = [FIGURE * density, MARGIN * density]
  const paint = await painterOf(recipe, id, side)
  const cuttings: Cutting[] = []

  async function cut(rigid: Rigid): Promise<Piece> {
    const painted = await paint(rigid)
    const box = boundsOf(painted, density)
    const [width, height] = [box.width + 2 * MARGIN, box.height + 2 * MARGIN]
    const piece = { left: box.left - MARGIN, top: box.top - MARGIN, width, height, across: 0, down: 0 }
    const pixels = await sharp(painted, rawOf(side, side))
      .extract({
        left: box.left * density,
        top: box.top * density,
        width: box.width * density,
        height: box.height * density,
      })
      .extend({ left: margin, top: margin, right: margin, bottom: margin, background: '#0000' })
      .toBuffer()
    cuttings.push({ piece, pixels })
    return piece
  }

  async function cutAll(drawn: readonly (Rigid | Limb)[]): Promise<Part[]> {
    const parts: Part[] = []
    for (const part of drawn)
      if ('layers' in part) parts.push(await cut(part))
      else
        parts.push({ ...part, x: Math.round(part.x), y: Math.round(part.y), parts: await cutAll(part.parts) })
    return parts
  }

  const random = seeded(id)
  // The whole picture spends its first chance on the mottling.
  random()
  const parts = await cutAll(takeApart(posed(recipe), random))
  const size = { width: SHEET_WIDTH, height: pack(cuttings) }
  const { raw } = rawOf(size.width * density, size.height * density)
  const image = sharp({ create: { ...raw, background: '#0000' } }).composite(
    cuttings.map(({ piece, pixels }) => ({
      input: pixels,
      ...rawOf(piece.width * density, piece.height * density),
      left: piece.across * density,
      top: piece.down * density,
    })),
  )
  return { image, sheet: { ...size, parts } }
}
