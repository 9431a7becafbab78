import { createSignal } from 'solid-js'

export const MAX_HALVINGS = 12

/** A finer step cannot be seen, and the browser prepares a font afresh for each size that it meets. */
const STEP = 0.5

export interface Fit {
  readonly size: number
  /** It does not fit even at the floor. */
  readonly overflows: boolean
}

/** The largest size from `floor` to `ceiling` at which the text fits, found by halving. */
export function largestFit(fits: (size: number) => boolean, floor: number, ceiling: number): Fit {
  if (fits(ceiling)) return { size: ceiling, overflows: false }
  if (!fits(floor)) return { size: floor, overflows: true }
  let [fitting, tooLarge] = [floor, ceiling]
  for (let halving = 0; halving < MAX_HALVINGS; halving++) {
    const size = Math.round((fitting + tooLarge) / 2 / STEP) * STEP
    if (size <= fitting || size >= tooLarge) break
    if (fits(size)) fitting = size
    else tooLarge = size
  }
  return { size: fitting, overflows: false }
}

const [fontsLoaded, setFontsLoaded] = createSignal(0)
document.fonts.addEventListener('loadingdone', () => setFontsLoaded((count) => count + 1))

/** Rises whenever a font arrives, which makes every measure taken before it stale. */
export const fontEpoch = fontsLoaded
