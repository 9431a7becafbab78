// Pictures with a transparent ground: figures, icons, items and ornaments.
import { mottled, rimmed, shadowed } from '../draw/filters'
import { flip, glow, inked, put, type Art } from '../draw/layers'
import type { Picture } from '../draw/render'

export interface FigureRecipe {
  /** Drawn in a 560 × 560 box, with its feet at y = 544. */
  readonly body: Art
  /** The colour of the light that catches its edge. */
  readonly aura: string
  /** Turns a body drawn facing right to face left. */
  readonly mirrored?: boolean
}

export const FIGURE = 560

export const posed = ({ body, mirrored }: FigureRecipe): Art => (mirrored ? put(flip(body), FIGURE, 0) : body)

export const finished = ({ aura }: FigureRecipe, art: Art): Art => rimmed(aura, mottled(0.16, '0.03', art))

export function paintFigure(recipe: FigureRecipe): Picture {
  return {
    width: FIGURE,
    height: FIGURE,
    pen: { line: 2.2, depth: 6.5 },
    art: [glow(280, 540, 230, '#05030acc', 19), finished(recipe, inked(posed(recipe)))],
  }
}

/** The square of a figure that holds its head and halo, and the side that it is baked at. */
const BUST = { left: 138, top: 21, side: 295, baked: 192 }

export function paintPortrait(recipe: FigureRecipe): Picture {
  const scale = BUST.baked / BUST.side
  const { pen, art } = paintFigure(recipe)
  return {
    width: BUST.baked,
    height: BUST.baked,
    pen: { line: pen.line * scale, depth: pen.depth * scale },
    art: put(art, -BUST.left * scale, -BUST.top * scale, scale),
  }
}

export interface EmblemRecipe {
  /** Drawn about the origin, within ±100. */
  readonly art: Art
  /** The side of the baked square, if not its kind's usual one. */
  readonly size?: number
  /** The colour of a glow around it. */
  readonly aura?: string
}

export const item = (aura: string, ...art: Art[]): EmblemRecipe => ({ aura: `${aura}aa`, art })

export function paintEmblem({ art, size, aura }: EmblemRecipe, usualSize: number): Picture {
  const side = size ?? usualSize
  const emblem = put(inked(art), side / 2, side / 2, side / (aura ? 244 : 224))
  return {
    width: side,
    height: side,
    pen: { line: 1.9 + side / 600, depth: 3 + side / 110 },
    art: aura ? shadowed(aura, side / 48, 0, emblem) : emblem,
  }
}

export interface OrnamentRecipe {
  readonly width: number
  readonly height: number
  /** Drawn about the picture's centre, in its pixels. */
  readonly art: Art
}

export function paintOrnament({ width, height, art }: OrnamentRecipe): Picture {
  return { width, height, pen: { line: 1.8, depth: 5 }, art: put(inked(art), width / 2, height / 2) }
}
