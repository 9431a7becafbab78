import { put, trim, type Art } from '../draw/layers'
import type { Material } from '../draw/palette'
import { arc, polygon, type Point } from '../draw/paths'

/** The far or near half of a flat ring, seen aslant. */
export function halfRing(radius: number, turn: number, material: Material, half: 'far' | 'near'): Art {
  const [from, to] = half === 'far' ? [-92, 92] : [88, 272]
  const edge = (reach: number, depth: number): Point[] =>
    arc(1, from, to).map(([x, y]) => [x * reach, y * depth])
  const band = polygon([...edge(radius, radius * 0.42), ...edge(radius - 14, radius * 0.42 - 12).reverse()])
  return put(trim(band, material), 0, 0, 1, turn)
}
