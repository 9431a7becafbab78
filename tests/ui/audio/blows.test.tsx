import { beforeEach, expect, test } from 'vitest'
import { createMixer } from '../../../src/ui/audio/mixer'
import { withSamples } from '../../../src/ui/audio/sampler'
import { createEffects } from '../../../src/ui/audio/sounds'
import { SAMPLE_RATE } from '../../../src/ui/audio/speaker'
import { themeOf } from '../../../src/ui/audio/themes'
import { tone } from '../../../src/ui/audio/tones'
import { weightOf } from '../../../src/ui/table/weight'
import { between, eventually, loudnessOf, peakOf, pitchIn, studio, watchNodes } from './support'

/** E dorian. */
const THEME = themeOf({ kind: 'duel' })

// Noise and a pitch's straying are the same in every run.
beforeEach(() => {
  const real = Math.random
  let state = 1
  Math.random = () => (state = (state * 16807) % 2147483647) / 2147483647
  return () => void (Math.random = real)
})

const expectRising = (values: number[]) =>
  values.slice(1).forEach((value, at) => expect(value, values.join()).toBeGreaterThan(values[at]))

/** Each sound, that many seconds after the last, without the hall. */
async function record(sounds, apart: number) {
  const { context, synth, render, at } = studio(sounds.length * apart + 0.1)
  const effects = createEffects(context, await withSamples(context, synth), context.destination)
  sounds.forEach((sound, index) => at(index * apart, () => effects.play([sound], THEME)))
  const samples = await render()
  return sounds.map((_, index) => between(samples, index * apart + 0.01, (index + 1) * apart + 0.01))
}

const hit = (damage: number, nth = 0) => ({ cue: 'hit' as const, weight: weightOf(damage), nth })

test('a heavier blow is louder, longer and lower', async () => {
  const blows = await record(
    [3, 6, 15, 60].map((damage) => hit(damage)),
    1.3,
  )
  expectRising(blows.map(loudnessOf))
  expectRising(blows.map((samples) => samples.findLastIndex((each) => Math.abs(each) > 0.005)))
  expectRising(blows.map((samples) => -pitchIn(between(samples, 0, 0.06), 50, 300)))
})

test('a run of hits rises, and each is struck though they come 45 ms apart', async () => {
  const hits = await record(
    Array.from({ length: 12 }, (_, nth) => hit(6, nth)),
    0.045,
  )
  expectRising([0, 3, 6, 11].map((nth) => pitchIn(hits[nth], 100, 450)))
  for (const samples of hits)
    expect(loudnessOf(between(samples, 0, 0.02))).toBeGreaterThan(
      1.3 * loudnessOf(between(samples, 0.03, 0.045)),
    )
})

test('twenty of the heaviest blows do not pile up, and a Strike takes two nodes', async () => {
  const { context, synth, render, at } = studio(2.2)
  const effects = createEffects(context, await withSamples(context, synth), context.destination)
  const { connected } = watchNodes()
  effects.play([hit(6)], THEME)
  expect(connected.size).toBe(2)
  for (let nth = 0; nth < 20; nth++) at(0.3 + nth * 0.045, () => effects.play([hit(60, nth)], THEME))
  const samples = await render()
  const first = loudnessOf(between(samples, 0.31, 0.355))
  expect(loudnessOf(between(samples, 0.9, 1.2))).toBeLessThan(1.2 * first)
  await eventually(() => connected.size).toBe(0)
})

test('a sung degree is in the key of the music', async () => {
  const notes = await record(
    [0, 2, 4, 7].map((degree) => ({ cue: 'antiphon', degree })),
    0.9,
  )
  // E, G, B and E, by two singers who are each 0.4% off.
  ;[330, 392, 494, 659].forEach((hz, at) =>
    expect(Math.abs(pitchIn(between(notes[at], 0, 0.25), 300, 700) - hz)).toBeLessThan(hz / 100),
  )
})

test('the music drops out for the last blow, and comes back', async () => {
  const { context, synth, render, at } = studio(2)
  const { score, hush } = createMixer(context)
  // Straight out, since the hall's echo is meant to go on.
  score.disconnect()
  score.connect(context.destination)
  synth(tone('sine', SAMPLE_RATE / 80, 0.5, 0.1, { hold: 2 }), score, {
    start: 0,
    pitch: 1,
    gain: 1,
    onEnd: () => undefined,
  })
  at(0.2, hush)
  const samples = await render()
  expect(peakOf(between(samples, 0.1, 0.2))).toBeCloseTo(0.5)
  expect(peakOf(between(samples, 0.26, 0.64))).toBeLessThan(0.005)
  expect(peakOf(between(samples, 1.8, 2))).toBeGreaterThan(0.48)
})
