// A god has one rig for all its phases, each of which has only some of the joints. Its trunk has no idle loop, and
// holds no change of size: without a GPU, either would have its whole picture resampled at every tick.
import { arm, cloth, flame, glory, halo, HEAD, head, pendant, STANDING, standing, wing } from './limbs'
import type { Moves, Rig } from './moves'
import { rhythm, spin, swing } from './pose'

/** For a god that faces the player: it gathers itself up, and bears down. */
const ENTHRONED: Moves = {
  windUp: { y: -2 },
  strike: { lean: 3, tall: -0.05, wide: 0.03 },
  hurt: { lean: -2.5, tall: -0.015 },
  fall: { tall: -0.16, wide: 0.03 },
}

const adrift = (seconds: number): Moves => ({
  idle: swing(seconds, { y: -1.1 }, { turn: 2 }),
  windUp: { y: -4 },
  strike: { y: 2, grow: 0.12 },
  hurt: { y: -3, turn: -16 },
  fall: { y: 34, turn: 70, fade: 1 },
  trails: true,
})

/** Its rays wheel, and it hauls on its chains. */
const hollowSun: Rig = {
  whole: ENTHRONED,
  joints: {
    rays: glory(spin(60)),
    halo: glory(spin(90, -1)),
    shard: { ...glory(swing(4, { turn: 3 })), strike: { grow: 0.1 } },
    arm: {
      ...arm(4, 2, 14),
      idle: rhythm(4, { turn: -5 }, 0.3, 1, 0.85, 1, 0.2, -0.3, 0),
      fall: { turn: 16 },
    },
    'low-arm': arm(3, -4, 20),
    wing: wing(3, 5),
    flame: flame(1),
    head: head(8, 2.5),
    mask: { ...arm(3, 4, -16), fall: { turn: 60, x: 6, y: 30 } },
    eye: { ...adrift(3), windUp: { grow: 0.25 }, hurt: { wide: -0.6 }, fall: { wide: -1 } },
  },
}

/** She stirs like corn in a wind, and reaps. */
const harvestWidow: Rig = {
  whole: { ...STANDING, windUp: ENTHRONED.windUp },
  joints: {
    halo: glory(swing(4.8, { turn: 5 }, { grow: 0.015 })),
    cloth: { ...cloth(3.2, 2), strike: { lean: 7 } },
    arm: { ...arm(4.8, 2.5, 18), strike: { turn: 14 }, fall: { turn: 24 } },
    // It is carried with the blade behind her, and turned over for the cut.
    scythe: {
      idle: swing(4.8, { turn: 2 }),
      windUp: { turn: -6 },
      strike: { turn: 50, wide: -1.9 },
      fall: { turn: 50 },
    },
    hand: arm(3.2, 3.5, -16),
    head: head(6.4, 3.5),
    wheat: { ...cloth(2.4, 6), strike: { lean: -16 } },
    briar: arm(3.2, 4, -13),
    'low-briar': arm(2.4, -3.5, 10),
  },
}

/** Everything about her comes in and goes out. */
const tideMother: Rig = {
  whole: ENTHRONED,
  joints: {
    halo: glory(swing(10.4, { turn: 12 })),
    whirl: { ...glory(spin(36)), windUp: { turn: -40, grow: 0.04 }, strike: { turn: 50 } },
    maw: { ...glory(spin(20, -1)), strike: { grow: 0.45, turn: 30 } },
    // Her head hides the roots of her hair, so neither goes far.
    hair: { ...arm(3.4, 2, 3), trails: true },
    arm: arm(5.2, 6, 24),
    'low-arm': arm(5.2, -6, 20),
    head: { idle: swing(10.4, { turn: 2 }), strike: { turn: 2 }, hurt: { turn: -4 }, fall: HEAD.fall },
    pearl: adrift(2.6),
    wave: {
      idle: swing(5.2, { tall: 0.04 }, { lean: 1.2 }),
      windUp: { tall: 0.16 },
      strike: { tall: -0.08, lean: 7 },
      hurt: { lean: -3 },
      fall: { lean: 6 },
    },
    surf: { ...flame(2.6), fall: { tall: -0.7, wide: 0.3 } },
    tentacle: { ...arm(2.6, 6, 22), trails: true },
    coil: { ...arm(3.4, -3, 9), trails: true },
  },
}

const bellHalf = (way: number): Moves => ({
  idle: swing(1.6, { turn: way }),
  windUp: { turn: -6 * way },
  strike: { turn: 6 * way },
  hurt: { turn: -3 * way },
  fall: { turn: -16 * way, x: 7 * way, y: 4 },
})

/** It hangs, and tolls. Its dial keeps the time. */
const silentBell: Rig = {
  whole: { strike: { grow: 0.03 } },
  joints: {
    dial: glory(rhythm(6.4, { turn: 7.5 }, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 1, 1, 1, 1)),
    bell: {
      idle: swing(3.2, { turn: 1.6 }),
      windUp: { turn: -9 },
      strike: { turn: 12 },
      hurt: { turn: -5 },
      fall: { turn: 9, y: 5 },
    },
    clapper: { ...pendant(3.2, -3), windUp: { turn: 6 }, strike: { turn: -13 }, hurt: { turn: 8 } },
    'left-half': bellHalf(-1),
    'right-half': bellHalf(1),
    fire: { windUp: { wide: 0.5 }, hurt: { wide: 0.25 }, fall: { wide: -0.9, fade: 1 } },
    chain: pendant(1.6, 4),
    bubbles: adrift(2.4),
  },
}

/** It weaves, offers its apple, draws back and bites. */
const oldSerpent: Rig = {
  whole: { hurt: { lean: -2 }, fall: { tall: -0.06 } },
  joints: {
    neck: {
      idle: swing(4.4, { turn: 3 }, { tall: 0.012 }),
      windUp: { turn: -11, tall: 0.05 },
      strike: { turn: 27, tall: 0.08 },
      hurt: { turn: -12 },
      fall: { turn: 58, tall: -0.1 },
    },
    hood: {
      idle: swing(2.2, { wide: 0.025 }),
      windUp: { wide: 0.22, tall: 0.06 },
      strike: { wide: -0.12 },
      hurt: { wide: -0.2 },
      fall: { wide: -0.5 },
    },
    head: { ...head(4.4, -4), windUp: { turn: 9 }, strike: { turn: -22, grow: 0.1 } },
    jaw: {
      idle: rhythm(4.4, { turn: 5 }, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0),
      windUp: { turn: 10 },
      strike: { turn: 16 },
      hurt: { turn: 12 },
    },
    tail: { ...arm(2.2, 3.5, 10), flourish: { turn: 14 }, fall: { turn: 38 }, trails: true },
    boughs: { idle: swing(5.6, { turn: 1.2 }), strike: { turn: -4 }, hurt: { turn: 3 }, trails: true },
    slough: cloth(3, 3),
    wing: wing(2.2, 5),
  },
}

/** It has stood too long: its head sinks, and it starts awake. */
const unrelieved: Rig = {
  whole: ENTHRONED,
  joints: {
    wing: wing(5.6, 2.5),
    halo: halo(spin(80)),
    head: { ...HEAD, idle: rhythm(5.6, { turn: 9, y: 1 }, 0.1, 0.2, 0.4, 0.6, 0.8, 1, 1, -0.4, 0, 0, 0) },
    hand: { ...arm(5.6, 3, -14), flourish: { turn: 24, grow: 0.08 } },
    arm: { ...arm(5.6, 1.5, 30), strike: { turn: -6 }, hurt: { turn: -7 }, fall: { turn: 14 } },
    sword: { idle: swing(5.6, { turn: 2 }), windUp: { turn: 12 }, strike: { turn: 76 }, fall: { turn: 66 } },
    blaze: { ...flame(0.8), windUp: { tall: 0.4 }, strike: { tall: 0.7 } },
  },
}

/** Wheels within wheels, and an eye that darts. */
const unblinking: Rig = {
  heart: 49,
  whole: {
    idle: swing(3.2, { y: -0.9 }),
    windUp: { y: -2 },
    strike: { y: 2 },
    hurt: { turn: -6 },
    fall: { y: 9, turn: -14 },
  },
  joints: {
    wing: wing(1.6, 5),
    'low-wing': wing(1.6, -4),
    wheel: {
      ...glory(spin(44)),
      windUp: { turn: -30 },
      strike: { turn: 45 },
      fall: { turn: -80 },
    },
    rays: glory(spin(44, -1)),
    hoop: { ...glory(swing(6.4, { turn: 7 })), windUp: { turn: -18 }, strike: { turn: 24 } },
    sword: { ...adrift(3.2), strike: { y: 7 }, hurt: { turn: 8 } },
    flame: flame(1),
    tears: { idle: swing(3.2, { tall: 0.035 }), windUp: { tall: 0.08 }, fall: { tall: -0.5, fade: 1 } },
    eye: {
      idle: rhythm(6.4, { x: 1.4, turn: 2 }, 0, 0, 0, 1, 1, 1, 1, 1, 1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0),
      windUp: { grow: 0.1, tall: 0.12 },
      strike: { grow: 0.3, x: 3 },
      hurt: { grow: -0.12, x: -2 },
      fall: { tall: -0.92 },
    },
  },
}

/** The seat does not stir. The crown above it does. */
const emptyThrone: Rig = {
  whole: { strike: { tall: -0.02 }, hurt: { turn: -1.2 }, fall: { tall: -0.08 } },
  joints: {
    wing: wing(4.4, 4.5),
    'low-wing': wing(4.4, -3.5),
    crown: { ...adrift(3.6), windUp: { y: -6, grow: 0.15 }, strike: { y: 4, turn: -12, grow: 0.3 } },
    ghost: { ...standing(4.4), windUp: { y: -3 }, fall: { tall: -0.7, wide: 0.1, fade: 1 } },
    arm: { ...arm(4.4, 2, 36), strike: { turn: 10 }, fall: { turn: 8 } },
    whirl: { ...glory(spin(40)), windUp: { turn: -40, grow: 0.08 } },
    wreck: { ...arm(4.4, 1.5, -7), fall: { turn: 30, y: 5 } },
    rubble: adrift(2.8),
  },
}

/** A salesman: it wags its head, holds out the loan, and jiggles its scales. */
const borrowedMoon: Rig = {
  whole: ENTHRONED,
  joints: {
    wing: wing(2.4, 3.5),
    halo: glory(spin(70)),
    head: { ...head(3.2, 7), windUp: { turn: -16, grow: 0.06 }, fall: { turn: 110, x: 14, y: 40 } },
    arm: { ...arm(3.2, 5, 26), flourish: { turn: -14, grow: 0.08 } },
    hand: arm(6.4, 3, 14),
    scales: pendant(1.6, 5),
  },
}

/** It labours under the weight, heaves, and lets it down on you. */
const bearer: Rig = {
  whole: ENTHRONED,
  joints: {
    burden: {
      idle: swing(5.2, { y: -0.5 }, { turn: 1 }),
      windUp: { y: -3, turn: -3 },
      strike: { y: 3, turn: 9 },
      hurt: { turn: -5 },
      fall: { y: 26, turn: 16 },
    },
    arm: { ...arm(5.2, 1.5, 8), fall: { turn: 46 } },
    'free-arm': arm(5.2, 5, 34),
    wing: { ...wing(5.2, 3), strike: { turn: 7 }, fall: { turn: 8, wide: -0.3 } },
    'low-wing': wing(5.2, -2.5),
    halo: glory(spin(60)),
    head: { ...head(10.4, 2), hurt: { turn: -7 }, fall: { turn: 8, y: 4 } },
  },
}

export const GOD_RIGS: Readonly<Record<string, Rig>> = {
  'hollow-sun': hollowSun,
  'harvest-widow': harvestWidow,
  'tide-mother': tideMother,
  'silent-bell': silentBell,
  'old-serpent': oldSerpent,
  unrelieved,
  unblinking,
  'empty-throne': emptyThrone,
  'borrowed-moon': borrowedMoon,
  'the-bearer': bearer,
}
