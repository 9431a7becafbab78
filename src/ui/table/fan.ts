/** The narrowest strip of a card that a finger can be asked to hit, in pixels. */
export const TOUCH_TARGET = 44

export interface Place {
  /** The card's centre, as a fraction of the hand's width. */
  readonly centre: number
  /** From −1 at the left end of a full fan to 1 at the right. */
  readonly lean: number
  /** 0 is the back row, and the only one in a hand of one row. */
  readonly row: number
}

export function fanStep(count: number): number {
  return Math.min(0.19, 0.96 / count)
}

export function rowsFor(count: number, width: number, touch: boolean): 1 | 2 {
  return touch && count > 1 && width > 0 && fanStep(count) * width < TOUCH_TARGET ? 2 : 1
}

export function placeInFan(index: number, count: number, rows: 1 | 2): Place {
  const inBackRow = Math.ceil(count / rows)
  const row = index < inBackRow ? 0 : 1
  const inRow = row === 0 ? inBackRow : count - inBackRow
  const offset = (index - row * inBackRow - (inRow - 1) / 2) * fanStep(inRow)
  return { centre: 0.5 + offset, lean: offset / 0.48, row }
}
