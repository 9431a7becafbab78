import type { Manner } from '../../../ui/audio/sounds'
import {
  bell,
  breath,
  choir,
  glass,
  harp,
  type Instrument,
  series,
  stone,
  tone,
} from '../../../ui/audio/tones'
import type { GodId } from '../context/great-moves'

const voice: Instrument = (hz, gain, rings) => choir(hz, gain, 0.08, rings / 4, rings / 3)
const iron: Instrument = (hz, gain, rings) => tone('clang', hz, gain * 1.6, rings)
const hiss: Instrument = (hz, gain, rings) => [...harp(hz, gain, rings), ...breath(7000, hz * 8, gain, rings)]
const water: Instrument = (hz, gain, rings) => tone('sine', hz, gain * 1.4, rings / 2, { glide: 2 })

/** Each god has an instrument and a few notes, in degrees of the scale, that go with all that it does. */
const CALLS: Readonly<Record<GodId, readonly [Instrument, ...number[]]>> = {
  'hollow-sun': [voice, 0, 4, 7],
  'harvest-widow': [harp, 7, 5, 4, 0],
  'old-serpent': [hiss, 0, 1, -1, 0],
  unrelieved: [iron, 0, 0, 3],
  'tide-mother': [water, 0, 4, 2, -3],
  'silent-bell': [bell, 2, 0, 1, -3],
  unblinking: [glass, 7, 8, 7],
  'empty-throne': [voice, 4, 1, -3, -7],
  'borrowed-moon': [glass, 11, 9, 7, 4],
  'the-bearer': [stone, -3, -2, -1, 0],
}

/** How the call is given with each cue: seconds between its notes, seconds that they ring, and their pitch. */
const OCCASIONS = {
  boss: [0.38, 1.8, 2],
  gathering: [0.14, 0.5, 2],
  smite: [0.01, 1.2, 1],
  phase: [0.2, 1.4, 2],
  freed: [0.3, 2.2, 4],
} as const

export type Occasion = keyof typeof OCCASIONS

export function callOf(god: GodId, occasion: Occasion): Manner {
  const [instrument, ...degrees] = CALLS[god]
  const [apart, rings, pitch] = OCCASIONS[occasion]
  return {
    degree: 0,
    air: (hzOf) => series(degrees, apart, (degree) => instrument(hzOf(degree) * pitch, 0.15, rings)),
  }
}
