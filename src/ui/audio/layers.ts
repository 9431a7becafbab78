import { BEATS, pitchOf, type Theme } from './themes'
import { choir, series, stone, tone, type Tone } from './tones'

/** What can be played over a fight's music. */
export type Layer = 'drive' | 'descant' | 'peal' | 'heartbeat' | 'dread'

const FIGURE = [0, 0, 4, 0, 0, 7, 0, 4]

/** A bar of each, over a chord. No note outlasts the next one's start, so a layer needs three oscillators at most. */
export const LAYERS: Readonly<Record<Layer, (theme: Theme, root: number) => Tone[]>> = {
  drive: (theme, root) =>
    series([...FIGURE, ...FIGURE], theme.beat / 2, (degree) =>
      tone('choir', pitchOf(theme, root + degree), 0.11, theme.beat * 0.35, { hold: 0.01 }),
    ),
  descant: (theme, root) =>
    series([9, 11], theme.beat * 4, (degree) =>
      choir(pitchOf(theme, root + degree), 0.09, theme.beat, theme.beat * 2, theme.beat * 0.9),
    ),
  peal: (theme) =>
    series([14, 13, 12, 11, 10, 9, 8, 7], theme.beat, (degree) =>
      tone('clang', pitchOf(theme, degree), 0.16, theme.beat * 0.95),
    ),
  heartbeat: ({ beat }) =>
    series([0, 1, 2, 3], beat * 2, () => series([92, 76], beat / 2, (hz) => stone(hz, 0.3, beat * 0.45))),
  // Two notes that beat against each other, and the next of the scale against both.
  dread: (theme) =>
    [pitchOf(theme, 14), pitchOf(theme, 14) + 7, pitchOf(theme, 15)].flatMap((hz) =>
      tone('triangle', hz, 0.025, theme.beat * 0.9, { attack: theme.beat, hold: theme.beat * (BEATS - 2) }),
    ),
}
