import { flat, line, put, solid, type Art } from '../draw/layers'
import { INK, type Material, type Ramp } from '../draw/palette'
import { chamfered, jagged, lump, polygon, rect, type Box } from '../draw/paths'
import { times } from '../draw/random'
import { crack } from './effects'

export const rock =
  (material: Material | Ramp): Art =>
  (random) =>
    solid(lump(random, 40), material, {
      inside: flat(
        `M-50 ${random(-5, 15)}L${random(-10, 10)} ${random(-14, 0)}L50 ${random(-25, 0)}V50H-50Z`,
        '#120a1a44',
      ),
    })

/** Fallen stone heaped in a box, highest in its middle. */
export function rubble(
  material: Material | Ramp,
  count: number,
  [x, y, width, height]: Box,
  size: number,
): Art {
  return (random) =>
    times(count, (_, along) => {
      const across = 0.5 + random(-0.5, 0.5) * (0.3 + along * 0.7)
      return put(
        rock(material),
        x + across * width,
        y + along * height,
        size * random(0.45, 1.1),
        random(-25, 25),
      )
    })
}

/** A fluted column standing on the origin, 80 wide and snapped off at `height`. */
export function column(material: Material | Ramp, height: number): Art {
  return (random) => [
    solid(
      polygon([
        [40, 0],
        [-40, 0],
        ...jagged(
          random,
          [
            [-40, -height + random(-30, 30)],
            [0, -height - 16],
            [36, -height + random(0, 50)],
          ],
          9,
          3,
        ),
        [40, -height + 60],
      ]),
      material,
      {
        depth: 2.6,
        inside: [
          [-30, -14, 6, 25].map((x) => [
            flat(rect(x, -height - 60, 6, height + 60), '#120a1a48'),
            line(`M${x + 7} 0V${-height - 60}`, 1, '#ffd9b022'),
          ]),
          times(Math.floor(height / 90), (drum) =>
            line(`M-40 ${-90 * (drum + 1)}q40 7 80 0`, 1.4, `${INK}99`),
          ),
          crack(`-10 ${-height} 8 ${-height + 60} -14 ${-height + 110}`, 1.8),
        ],
      },
    ),
    solid(chamfered([-48, -38, 96, 14], 5), material, { depth: 0.6 }),
    solid(chamfered([-57, -25, 114, 29], 4), material, { inside: crack('20 -25 10 4', 1.2) }),
  ]
}
