// What `npm run art` writes beside each picture in assets/parts. All measures are in the pixels of the whole
// figure's picture, however finely the sheet itself is baked.

/** The side of a whole figure's picture. */
export const FIGURE_SIDE = 560

export interface Piece {
  /** Its box in the figure. */
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
  /** Its corner on the sheet. */
  readonly across: number
  readonly down: number
}

export interface Limb {
  readonly joint: string
  readonly x: number
  readonly y: number
  /** −1 when it moves in a mirror, as a left wing does. */
  readonly side: number
  readonly parts: readonly Part[]
}

export type Part = Piece | Limb

export interface Sheet {
  readonly width: number
  readonly height: number
  /** From back to front. */
  readonly parts: readonly Part[]
}
