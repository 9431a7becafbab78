import { SIDE_WIDTH } from '../../../src/ui/art/scenery'
import { put, type Art } from '../draw/layers'
import type { Box } from '../draw/paths'
import type { Picture } from '../draw/render'

/** A backdrop's layers, each drawn in the pixels of the whole 1920 × 1080 scene. */
export interface BackdropRecipe {
  readonly far: Art
  /** Its solids have no bevel, because it carves them in groups, which bakes much sooner. */
  readonly carved?: boolean
  /** What stands nearest. The page holds its two sides against the window's edges, whatever its shape. */
  readonly near?: Art
  /** A piece that floats, and the box that holds it. */
  readonly adrift?: { readonly art: Art; readonly box: Box }
}

export const WIDTH = 1920
export const HEIGHT = 1080

/** A finer pen than the figures', so that scenery stays behind them. */
const PEN = { line: 1.3, depth: 7 }
/** The layers over a backdrop are baked smaller than it: they are near enough to be out of focus. */
const LAYER_SCALE = 0.7

export const paintBackdrop = ({ far, carved }: BackdropRecipe): Picture => ({
  width: WIDTH,
  height: HEIGHT,
  pen: carved ? { ...PEN, depth: 0 } : PEN,
  art: far,
})

function paintLayer(art: Art, [x, y, width, height]: Box): Picture {
  return {
    width: Math.round(width * LAYER_SCALE),
    height: Math.round(height * LAYER_SCALE),
    pen: PEN,
    art: put(put(art, -x, -y), 0, 0, LAYER_SCALE),
  }
}

/** The pictures that lie over a backdrop, by id. */
export function paintLayers(id: string, { near, adrift }: BackdropRecipe): Record<string, Picture> {
  return {
    ...(near && {
      [`${id}-left`]: paintLayer(near, [0, 0, SIDE_WIDTH, HEIGHT]),
      [`${id}-right`]: paintLayer(near, [WIDTH - SIDE_WIDTH, 0, SIDE_WIDTH, HEIGHT]),
    }),
    ...(adrift && { [`${id}-adrift`]: paintLayer(adrift.art, adrift.box) }),
  }
}
