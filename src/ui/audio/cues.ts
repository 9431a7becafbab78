import {
  after,
  bell,
  breath,
  choir,
  glass,
  harp,
  note,
  series,
  shards,
  stone,
  tone,
  type Tone,
} from './tones'

/** When too much happens at once, the lower ranks go unheard. A blow also cuts short the last of its kind. */
export const RANK = { detail: 0, action: 1, blow: 2, moment: 3 } as const

interface Cue {
  readonly rank: number
  readonly tones: readonly Tone[]
}

const ranked =
  (rank: number) =>
  (...parts: Tone[][]): Cue => ({ rank, tones: parts.flat() })
const detail = ranked(RANK.detail)
const action = ranked(RANK.action)
const blow = ranked(RANK.blow)
const moment = ranked(RANK.moment)

const chord = (notes: readonly number[], gain: number, hold: number, decay: number): Tone[] =>
  notes.flatMap((each) => choir(note(each), gain, 0.18, hold, decay))
const bubble = (hz: number): Tone[] => tone('sine', hz, 0.2, 0.13, { attack: 0.012, glide: 2.1 })

/** Each family has its material: wounds are stone, defence is metal, Poison is liquid and healing is glass. */
export const CUES = {
  press: detail(glass(note(19), 0.07, 0.09), tone('noise', 2400, 0.1, 0.03)),
  refusal: action(series([-12, -13], 0.09, (each) => harp(note(each), 0.22, 0.2))),
  undo: action(breath(3200, 700, 0.25, 0.2), harp(note(7), 0.08, 0.2)),
  tick: detail(tone('sine', note(26), 0.04, 0.07)),
  clock: detail(series([1500, 1100], 0.11, (hz) => tone('triangle', hz, 0.08, 0.05))),

  lift: detail(breath(1400, 3400, 0.2, 0.1), glass(note(14), 0.05, 0.18)),
  lower: detail(breath(2200, 900, 0.14, 0.1)),
  draw: detail(breath(2600, 5200, 0.16, 0.09)),
  discard: detail(breath(1900, 600, 0.16, 0.16)),
  play: action(breath(600, 2600, 0.3, 0.14), harp(note(0), 0.07, 0.16)),
  shuffle: action(series([3000, 2400, 3300, 2600, 3600, 2200], 0.045, (hz) => tone('noise', hz, 0.24, 0.07))),
  burn: action(
    breath(400, 3000, 0.26, 0.55),
    series([5200, 3900, 6100, 4400], 0.085, (hz) => tone('noise', hz, 0.2, 0.025)),
  ),
  conjure: action(breath(5000, 1800, 0.12, 0.25), after(0.08, glass(note(21), 0.08, 0.5))),
  spark: detail(tone('sine', note(12), 0.09, 0.2, { glide: 2, attack: 0.02 })),
  shimmer: detail(series([19, 26], 0.04, (each) => glass(note(each), 0.045, 0.4))),
  flask: action(tone('sine', 260, 0.25, 0.09, { glide: 2.6 }), after(0.09, glass(note(24), 0.1, 0.4))),

  stir: detail(breath(500, 250, 0.25, 0.3)),
  swing: action(breath(300, 1300, 0.4, 0.22)),
  hit: blow(stone(190, 0.5, 0.24), tone('noise', 2600, 0.4, 0.08)),
  heft: blow(stone(120, 0.42, 0.7), tone('noise', 1700, 0.3, 0.3), after(0.02, shards(2600, 0.08))),
  wound: blow(stone(110, 0.55, 0.4), tone('choir', note(-11), 0.16, 0.35, { glide: 0.8 })),
  drain: blow(tone('triangle', 330, 0.24, 0.35, { glide: 0.5, attack: 0.02 }), breath(1500, 400, 0.2, 0.3)),
  blocked: blow(
    tone('clang', 640, 0.36, 0.38),
    tone('clang', 905, 0.18, 0.2),
    tone('noise', 5200, 0.3, 0.04),
  ),
  guard: action(breath(900, 2400, 0.14, 0.1), after(0.05, bell(note(-5), 0.2, 0.55))),
  armour: action(series([-17, -12], 0.09, (each) => tone('clang', note(each), 0.28, 0.45))),
  poisoned: action(series([210, 330, 260, 410], 0.06, bubble)),
  poison: blow(series([390, 280, 190], 0.07, bubble), breath(6000, 3500, 0.14, 0.4)),
  heal: action(
    series([12, 16, 19, 24], 0.075, (each) => tone('sine', note(each), 0.11, 0.9, { attack: 0.03 })),
  ),
  buff: action([-5, 2].flatMap((each) => tone('choir', note(each), 0.16, 0.4, { attack: 0.14, glide: 1.5 }))),
  debuff: action(
    [0, 1].flatMap((each) => tone('choir', note(each), 0.14, 0.5, { attack: 0.04, glide: 0.6 })),
  ),
  power: action(chord([-12, -5, 2], 0.1, 0.1, 0.6), glass(note(19), 0.08, 0.9)),
  summon: blow(
    breath(200, 1500, 0.25, 0.3),
    after(0.1, [...stone(120, 0.3, 0.3), ...glass(note(7), 0.1, 0.6)]),
  ),
  shatter: blow(shards(2700, 0.14)),
  death: moment(shards(1900, 0.18), stone(95, 0.35, 0.6)),

  rare: blow(
    breath(600, 5000, 0.2, 0.25),
    series([7, 12, 19, 24], 0.05, (each) => glass(note(each), 0.07, 0.7)),
  ),
  relic: blow(bell(note(12), 0.09, 0.6)),
  vigil: blow(tone('sine', note(-12), 0.16, 0.9, { attack: 0.06 }), glass(note(0), 0.12, 1.1)),
  antiphon: moment(choir(note(0), 0.24, 0.05, 0.2, 0.45), tone('sine', note(0), 0.1, 0.8)),
  ember: blow(
    breath(300, 900, 0.28, 0.4),
    series([2600, 1900, 3100], 0.085, (hz) => tone('noise', hz, 0.3, 0.04)),
  ),
  flare: blow(breath(200, 3200, 0.45, 0.45), stone(90, 0.25, 0.4)),
  ratchet: action(series([1500, 1300, 1700, 800], 0.045, (hz) => tone('noise', hz, 0.5, 0.04))),
  spoke: blow(bell(note(0), 0.17, 0.8)),

  'own-turn': action(series([7, 12], 0.1, (each) => bell(note(each), 0.09, 1.1))),
  'their-turn': action(bell(note(-12), 0.17, 1.2)),
  phase: moment(bell(note(-23), 0.3, 2.6), chord([-12, -11, -6], 0.1, 0.4, 1)),
  gathering: moment(
    tone('noise', 150, 0.34, 0.15, { attack: 0.6, glide: 16 }),
    tone('choir', note(-24), 0.2, 0.1, { attack: 0.6, glide: 2 }),
  ),
  smite: moment(stone(75, 0.4, 1.1), shards(1400, 0.12)),
  'last-blow': moment(bell(note(-12), 0.26, 2.4), glass(note(19), 0.09, 2.4)),

  step: detail(series([150, 125], 0.16, (hz) => stone(hz, 0.13, 0.16))),
  page: detail(breath(900, 2800, 0.16, 0.35)),
  door: action(series([26, 22, 26], 0.09, (each) => bell(note(each), 0.06, 0.7))),
  omen: action(series([7, 13, 14], 0.16, (each) => glass(note(each), 0.08, 1.3))),
  portal: moment(breath(200, 4000, 0.2, 1.4), chord([-5, 2, 9], 0.08, 0.5, 1)),
  battle: moment(
    series([110, 110], 0.17, (hz) => stone(hz, 0.3, 0.4)),
    after(0.17, bell(note(-5), 0.14, 1.5)),
  ),
  boss: moment(
    series([0.2, 0.25, 0.3, 0.45], 0.38, (gain) => stone(80, gain, 0.6)),
    after(1.14, [...bell(note(-24), 0.28, 2.6), ...chord([-24, -17], 0.12, 0.6, 1.2)]),
  ),
  victory: moment(
    series([0, 7, 12, 16, 19], 0.11, (each) => bell(note(each), 0.11, 1.9)),
    after(0.3, chord([-12, -5, 4], 0.1, 0.7, 1.2)),
  ),
  freed: moment(
    shards(3200, 0.1),
    series([-12, -5, 0, 7, 12, 19], 0.11, (each) => bell(note(each), 0.09, 2.4)),
    after(0.3, chord([-24, -12, -5, 0], 0.09, 1.6, 2)),
  ),
  triumph: moment(
    series([24, 19, 16, 12, 21, 17, 14, 19, 24], 0.24, (each) => bell(note(each), 0.11, 2.4)),
    chord([-12, -5, 4, 12], 0.09, 2, 2),
  ),
  defeat: moment(
    series([-5, -9, -12], 0.6, (each) => bell(note(each), 0.2, 2.8)),
    after(0.6, chord([-24, -12, -9], 0.08, 1, 2)),
  ),

  coins: action(series([31, 36, 33, 38], 0.055, (each) => glass(note(each), 0.09, 0.3))),
  pay: action(series([36, 29], 0.07, (each) => glass(note(each), 0.09, 0.2))),
  'new-card': action(
    breath(1200, 4000, 0.16, 0.15),
    series([7, 14], 0.09, (each) => glass(note(each), 0.14, 0.8)),
  ),
  prize: action(series([12, 19, 26], 0.09, (each) => bell(note(each), 0.1, 1.3))),
  anvil: action(
    series([820, 820], 0.17, (hz) => tone('clang', hz, 0.2, 0.35)),
    after(0.34, glass(note(24), 0.12, 1)),
  ),
} as const satisfies Record<string, Cue>

export type CueName = keyof typeof CUES
