import type { Table } from '../../src/features/climb/flourishes/pieces'
import type { Place } from '../../src/features/climb/flourishes/recipe'

/** Where things stand on a wide table with one enemy, as shares of its width and height. */
const SKETCH: Readonly<Record<Place, readonly [number, number]>> = {
  hero: [0.2, 0.35],
  target: [0.72, 0.38],
  foes: [0.72, 0.38],
  each: [0.72, 0.38],
  wheel: [0.36, 0.38],
  hand: [0.5, 0.63],
  energy: [0.05, 0.8],
  draw: [0.08, 0.93],
  exhaust: [0.92, 0.93],
  discard: [0.97, 0.93],
}

/** A table for laying out an effect where there is no battle to measure. */
export function sketchedTable({ width, height }: { width: number; height: number }): Table {
  const figure = height * 0.36
  return {
    width,
    top: 0,
    bottom: height,
    figure,
    spots: (place) => [{ middle: [SKETCH[place][0] * width, SKETCH[place][1] * height], width: figure }],
  }
}
