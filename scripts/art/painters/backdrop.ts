import type { Art } from '../draw/layers'
import type { Picture } from '../draw/render'
import { HEIGHT, WIDTH } from '../scenes/outdoors'

/** A finer pen than the figures', so that scenery stays behind them. */
export function paintBackdrop(art: Art): Picture {
  return { width: WIDTH, height: HEIGHT, pen: { line: 1.3, depth: 7 }, art }
}
