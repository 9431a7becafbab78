// What joints of a kind have in common. A rig takes these, and changes what is its own.
import type { Moves } from './moves'
import { type Loop, swing } from './pose'

/** Raised to wind up, and beaten down with the blow. `way` is −1 for one that is drawn pointing left. */
export const wing = (seconds: number, degrees: number, way = 1): Moves => ({
  idle: swing(seconds, { turn: -degrees * way }, { turn: degrees * 0.25 * way }),
  windUp: { turn: -16 * way, grow: 0.06 },
  strike: { turn: 20 * way },
  hurt: { turn: -13 * way, wide: -0.1 },
  fall: { turn: 52 * way, wide: -0.12 },
  trails: true,
})

/** It hangs behind, and streams out when its wearer lunges. */
export const CLOTH: Moves = {
  windUp: { lean: -4 },
  strike: { turn: 7, lean: 9 },
  hurt: { lean: -10 },
  fall: { lean: 12, tall: -0.1 },
  trails: true,
}

export const cloth = (seconds: number, degrees: number): Moves => ({
  ...CLOTH,
  idle: swing(seconds, { lean: degrees, wide: -0.01 }, { turn: degrees * 0.3 }),
})

export const HEAD: Moves = {
  windUp: { turn: -6, y: -0.4 },
  strike: { turn: 7, x: 0.8, y: 0.6 },
  hurt: { turn: -14, x: -0.8 },
  fall: { turn: 22, y: 2.5 },
}

export const head = (seconds: number, degrees: number): Moves => ({
  ...HEAD,
  idle: swing(seconds, { turn: degrees }, { y: 0.25 }),
})

/** It is knocked askew by a blow, and at the last it drops. */
export const halo = (idle: Loop): Moves => ({
  idle,
  windUp: { grow: 0.12, turn: -12 },
  strike: { grow: 0.06, turn: 26 },
  hurt: { x: -2.5, y: -1.5, turn: -22 },
  fall: { x: -20, y: 48, turn: -130, grow: -0.15 },
  trails: true,
})

/** A great ring or window, which keeps its place. It flares, and at the last it goes out. */
export const glory = (idle: Loop): Moves => ({
  idle,
  windUp: { grow: 0.05, turn: -14 },
  strike: { grow: 0.08, turn: 20 },
  hurt: { grow: -0.06, turn: -7 },
  fall: { grow: -0.45, turn: -50, y: 12, fade: 1 },
})

/** One of a pair, held out to the side. It is flung up, and brought down. */
export const arm = (seconds: number, degrees: number, reach: number): Moves => ({
  idle: swing(seconds, { turn: -degrees }),
  windUp: { turn: -reach },
  strike: { turn: reach * 0.8 },
  hurt: { turn: -reach * 0.5 },
  fall: { turn: reach * 1.7 },
})

/** It hangs from something that moves. */
export const pendant = (seconds: number, degrees: number): Moves => ({
  idle: swing(seconds, { turn: degrees }),
  windUp: { turn: 14 },
  strike: { turn: -10 },
  hurt: { turn: -24 },
  trails: true,
})

export const flame = (seconds: number): Moves => ({
  idle: swing(seconds, { lean: 4 }, { tall: 0.08, wide: -0.04 }),
  windUp: { tall: 0.3, wide: 0.1 },
  strike: { tall: 0.5, wide: 0.15 },
  hurt: { tall: -0.3, lean: -12 },
  fall: { tall: -0.9, fade: 1 },
})

/** The whole of one that stands on the floor. */
export const STANDING: Moves = {
  windUp: { lean: -3, tall: 0.025 },
  strike: { lean: 6, tall: -0.035 },
  hurt: { lean: -5, tall: -0.025 },
  fall: { lean: 7, tall: -0.16, wide: 0.03 },
}

export const standing = (seconds: number): Moves => ({
  ...STANDING,
  idle: swing(seconds, { tall: 0.009, wide: 0.003 }),
})
