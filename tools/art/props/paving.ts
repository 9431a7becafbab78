import { flat, line, solid, wash, type Art } from '../draw/layers'
import { INK, sample, type Ramp } from '../draw/palette'
import { polygon, rect, type Point } from '../draw/paths'
import { times } from '../draw/random'

/** How far above the floor's far edge its lines meet. */
const EYE = 120

/** A chequered floor in perspective, from its far edge at `top` to the foot of a card. */
export function paving(stone: Ramp, top: number): Art {
  const corner = (column: number, row: number): Point => {
    const nearness = 1 / (1 - row * 0.11)
    return [(column - 5.5) * 40 * nearness, top + EYE * (nearness - 1)]
  }
  const tiles: Art = (random) =>
    times(6, (row) =>
      times(11, (at) => {
        const tile = polygon([
          corner(at, row),
          corner(at + 1, row),
          corner(at + 1, row + 1),
          corner(at, row + 1),
        ])
        return [
          flat(tile, sample(stone, ((at + row) % 2) * 0.36 + random(0.2, 0.45))),
          line(tile, 1.6, `${INK}aa`),
        ]
      }),
    )
  return solid(rect(-220, top, 440, 180 - top), stone, {
    depth: 0,
    inside: [tiles, wash(rect(-220, top, 440, 80), `${INK}99`, `${INK}00`)],
  })
}
