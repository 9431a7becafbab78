import { blend, type Loop, type Pose, type Step } from './pose'

/** A glow that follows a joint, placed in the figure's pixels. */
export interface Light {
  readonly x: number
  readonly y: number
  readonly radius: number
  readonly colour: string
}

/** All that one joint does. */
export interface Moves {
  readonly idle?: Loop
  /** Also held, in part, by an enemy that is about to strike hard. */
  readonly windUp?: Pose
  readonly strike?: Pose
  readonly hurt?: Pose
  /** For a card or a move that is no attack. Without one, it makes as if to wind up. */
  readonly flourish?: Pose
  readonly fall?: Pose
  /** Held once for each unit of the hero's fervour. */
  readonly fervent?: Pose
  /** It brightens with the hero's fervour. */
  readonly light?: Light
  /** It follows the body a moment late, as cloth and feathers do. */
  readonly trails?: boolean
}

/** A figure's moves, by the names of its joints. The whole of it turns about its feet, or about its `heart`. */
export interface Rig {
  readonly whole: Moves
  /** Hundredths of the way down. */
  readonly heart?: number
  readonly joints?: Readonly<Partial<Record<string, Moves>>>
}

interface Gesture {
  readonly milliseconds: number
  readonly steps: (moves: Moves) => Step[]
}

const share = (pose: Pose | undefined, times = 1): Pose => blend([pose, times])

/** Each rebounds a little past the rest. */
export const GESTURES = {
  // The strike arrives as the playback shows the blow, 200 ms in.
  attack: {
    milliseconds: 660,
    steps: ({ windUp, strike }) => [
      [0, {}, 'ease-out'],
      [0.17, share(windUp), 'ease-in'],
      [0.3, share(strike), 'ease-out'],
      [0.48, share(strike, 1.08)],
      [0.82, share(strike, -0.12)],
      [1, {}],
    ],
  },
  /** A later blow of a flurry, which has already landed. */
  again: {
    milliseconds: 420,
    steps: ({ strike }) => [
      [0, share(strike, 1.08), 'ease-out'],
      [0.35, share(strike, 0.25)],
      [0.7, share(strike, -0.12)],
      [1, {}],
    ],
  },
  hurt: {
    milliseconds: 520,
    steps: ({ hurt }) => [
      [0, {}, 'ease-out'],
      [0.16, share(hurt)],
      [0.55, share(hurt, -0.3)],
      [0.8, share(hurt, 0.1)],
      [1, {}],
    ],
  },
  flourish: {
    milliseconds: 680,
    steps: ({ windUp, flourish = share(windUp, 0.6) }) => [
      [0, {}, 'ease-out'],
      [0.22, flourish],
      [0.5, share(flourish, 0.9)],
      [0.85, share(flourish, -0.1)],
      [1, {}],
    ],
  },
  fall: {
    milliseconds: 720,
    steps: ({ hurt, fall }) => [
      [0, {}, 'ease-out'],
      [0.2, share(hurt, 1.2), 'ease-in'],
      [0.72, share(fall), 'ease-out'],
      [0.85, share(fall, 0.94), 'ease-in'],
      [1, share(fall)],
    ],
  },
} as const satisfies Record<string, Gesture>

export type GestureName = keyof typeof GESTURES
