import { CLOTH, cloth, flame, halo, HEAD, head, pendant, STANDING, standing, wing } from './limbs'
import type { Rig } from './moves'
import { rhythm, swing } from './pose'

/** A sentry: nearly still but for a look round, and then one great cut. */
const warden: Rig = {
  whole: { ...standing(3.6), flourish: { tall: -0.03, lean: 2 } },
  joints: {
    wing: { ...wing(3.6, 3), flourish: { turn: 12, wide: -0.08 }, fervent: { turn: -7 } },
    cloth: cloth(3, 2.2),
    halo: halo(swing(7.2, { turn: 5 }, { y: -0.5 })),
    head: { ...HEAD, idle: rhythm(7.2, { turn: -5 }, 0, 0, 1, 1, 1, 0, 0, -0.7, -0.7, 0, 0) },
    arm: {
      idle: swing(3.6, { turn: -1.5 }),
      windUp: { turn: -32 },
      strike: { turn: 8, x: 1.5 },
      hurt: { turn: -12 },
      flourish: { turn: -8 },
      fall: { turn: 30 },
    },
    sword: {
      idle: swing(3.6, { turn: 1.8 }),
      windUp: { turn: -14 },
      strike: { turn: 72 },
      hurt: { turn: 20 },
      flourish: { turn: -5 },
      fall: { turn: 76 },
    },
    lamp: {
      ...pendant(2.4, 5),
      windUp: { turn: 30 },
      strike: { turn: 24 },
      fall: { turn: -30 },
      fervent: { grow: 0.3 },
      light: { x: 398, y: 354, radius: 170, colour: '#ffc850' },
    },
    shield: {
      idle: swing(3.6, { y: -0.4, turn: 1 }),
      windUp: { turn: -12 },
      strike: { turn: 16 },
      hurt: { turn: -18 },
      flourish: { turn: -34, grow: 0.12 },
      fall: { turn: 14, y: 6 },
    },
  },
}

/** A singer: all of her sways in three-time, and her blow is a chord. */
const cantor: Rig = {
  whole: {
    ...STANDING,
    idle: swing(3.6, { lean: 1.3 }, { tall: 0.006 }),
    windUp: { lean: -6, tall: 0.04 },
    flourish: { y: -2.5, lean: -2 },
  },
  joints: {
    wing: { ...wing(1.8, 4, -1), fervent: { turn: 13, grow: 0.08 } },
    'low-wing': { ...wing(1.8, 5.5, -1), fervent: { turn: 7, grow: 0.08 } },
    streamer: { ...CLOTH, idle: swing(2.4, { turn: 4 }, { tall: 0.05 }), fall: { turn: -24 } },
    'low-streamer': { ...CLOTH, idle: swing(3, { turn: -2.5 }, { wide: 0.04 }) },
    hair: { ...CLOTH, idle: swing(2.4, { turn: 5 }, { wide: 0.04 }), fall: { turn: -26, x: 3, y: 3 } },
    halo: {
      ...halo(swing(3.6, { turn: 8 }, { grow: 0.025 })),
      fervent: { grow: 0.62, turn: 60 },
      light: { x: 300, y: 112, radius: 150, colour: '#c9a0ff' },
    },
    head: { ...head(3.6, 4), windUp: { turn: -13 }, flourish: { turn: -12 }, fervent: { turn: -8 } },
    harp: {
      idle: swing(3.6, { turn: 2 }),
      windUp: { turn: -9 },
      strike: { turn: 10, grow: 0.08 },
      hurt: { turn: 12 },
      fall: { turn: 16, y: 1 },
    },
    arm: {
      idle: rhythm(1.8, { turn: -5 }, 1, -0.4, 0.5, -0.4, 0.5),
      windUp: { turn: -26 },
      strike: { turn: 13, x: 2 },
      hurt: { turn: 18 },
      fall: { turn: 44 },
    },
    voice: {
      idle: swing(1.8, { y: -1, turn: -3 }, { grow: 0.04 }),
      windUp: { grow: -0.5 },
      strike: { grow: 0.9, turn: 38, x: 6 },
      hurt: { grow: -0.3, turn: 20 },
      flourish: { grow: 0.35 },
      fall: { turn: 80, y: 20, fade: 1 },
      fervent: { grow: 0.75, turn: 14 },
    },
  },
}

/** Heavy and smouldering. He swings the lamp on its pole, and tends the flame in his hand. */
const kindler: Rig = {
  whole: { ...STANDING, idle: swing(2.8, { tall: 0.012, wide: 0.008 }), flourish: { lean: -3 } },
  joints: {
    wing: { ...wing(2.8, 3.5), fervent: { turn: -10, grow: 0.06 } },
    cloth: cloth(1.4, 1.6),
    halo: halo(swing(5.6, { turn: -7 }, { grow: 0.02 })),
    head: { ...head(5.6, 3), flourish: { turn: -9 } },
    arm: {
      idle: swing(5.6, { turn: 0.8 }),
      windUp: { turn: -19 },
      strike: { turn: 34, x: 2, y: -3 },
      hurt: { turn: -7 },
      flourish: { y: -2 },
      fall: { turn: 40, y: 3 },
    },
    lamp: {
      ...pendant(2, 5),
      strike: { turn: -78 },
      fall: { turn: -40 },
      light: { x: 497, y: 152, radius: 110, colour: '#ffb040' },
    },
    hand: {
      idle: swing(2.8, { turn: 3 }),
      windUp: { turn: -12 },
      strike: { turn: 14 },
      hurt: { turn: -14 },
      flourish: { turn: 26 },
      fall: { turn: -40 },
    },
    flame: {
      ...flame(0.8),
      flourish: { grow: 0.4, turn: -22 },
      fervent: { wide: 1.1, tall: 1.9 },
      light: { x: 101, y: 284, radius: 74, colour: '#ff7828' },
    },
  },
}

/** Brisk, with a wing that catches like a ratchet. She throws the wheel. */
const wheelwright: Rig = {
  whole: { ...STANDING, idle: swing(2.4, { lean: 0.6 }, { tall: 0.008 }), flourish: { tall: -0.03 } },
  joints: {
    wing: { ...wing(2.4, 3), idle: rhythm(2.4, { turn: -3 }, 1, 1, 2, 2, 3, 3, 3, -1, 0, 0, 0) },
    'far-wing': wing(2.4, 4, -1),
    cloth: cloth(2, 2),
    scarf: { ...CLOTH, idle: swing(1.2, { turn: 6 }, { wide: 0.05 }), fall: { turn: -50 } },
    halo: halo(rhythm(4.8, { turn: 8 }, 0, 0, 1, 1, 1, 2, 2, 2, 1, 1, 1, 0, 0, 0, 0)),
    head: { ...head(4.8, 4), flourish: { turn: 8 } },
    wheel: {
      idle: swing(2.4, { y: -1.2 }),
      windUp: { x: -7, y: -8, turn: -60 },
      strike: { x: 34, y: 9, turn: 200, grow: 0.15 },
      hurt: { y: -6, turn: -25 },
      flourish: { y: -7, grow: 0.12 },
      fall: { x: 10, y: 44, turn: 150 },
      // A third of the way round for each Turn, as the gauge goes.
      fervent: { turn: -120 },
    },
    hand: {
      idle: swing(2.4, { turn: -2.5 }),
      windUp: { turn: -24 },
      strike: { turn: 10, x: 1 },
      hurt: { turn: -12 },
      fall: { turn: 44 },
    },
    arm: {
      idle: rhythm(2.4, { turn: 6 }, 0, 0, 1, 0, 1, 0, 0, 0, 0),
      windUp: { turn: -20 },
      strike: { turn: 30 },
      hurt: { turn: 18 },
      flourish: { turn: 44 },
      fall: { turn: -34 },
    },
  },
}

export const HERO_RIGS: Readonly<Record<string, Rig>> = { warden, cantor, kindler, wheelwright }
