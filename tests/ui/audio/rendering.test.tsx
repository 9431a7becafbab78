import { expect, test } from 'vitest'
import { catalogue } from '../../../src/content'
import { compose } from '../../../src/ui/audio/compose'
import { CUES, type CueName } from '../../../src/ui/audio/cues'
import { createEffects } from '../../../src/ui/audio/sounds'
import { createMixer } from '../../../src/ui/audio/mixer'
import { createMusic } from '../../../src/ui/audio/music'
import { themeOf, type Place } from '../../../src/ui/audio/themes'
import { endOf } from '../../../src/ui/audio/tones'
import { eventually, peakOf, studio, watchNodes } from './support'

const NAMES = Object.keys(CUES) as CueName[]
const PLACES: Place[] = [
  ...(['title', 'shop', 'campfire', 'duel'] as const).map((kind) => ({ kind })),
  ...catalogue.acts.all.flatMap(({ id, music }) =>
    (['act', 'battle', 'boss'] as const).map((kind) => ({ kind, act: id, music })),
  ),
]

const TITLE = themeOf({ kind: 'title' })
const plain = (...cues: CueName[]) => cues.map((cue) => ({ cue }))

test('every cue can be heard, and none is near full scale', async () => {
  for (const name of NAMES) {
    const { context, synth, render } = studio(0.4)
    createEffects(context, synth, context.destination).play(plain(name), TITLE)
    const peak = peakOf(await render())
    expect(peak, name).toBeGreaterThan(0.02)
    expect(peak, name).toBeLessThan(1.2)
  }
})

test('every cue at once, at full volume, does not clip', async () => {
  const { context, synth, render } = studio(0.5)
  const { effects } = createMixer(context)
  for (const name of NAMES)
    synth(CUES[name].tones, effects, { start: 0, pitch: 1, gain: 1, onEnd: () => undefined })
  const peak = peakOf(await render())
  expect(peak).toBeGreaterThan(0.9)
  expect(peak).toBeLessThan(0.96)
})

test('of many cues together the weightiest three are heard, and a flood is capped', () => {
  const { context } = studio(1)
  const played = []
  const effects = createEffects(
    context,
    (tones) => (played.push(tones), { fade: () => undefined }) as never,
    context.destination,
  )
  effects.play(plain('draw', 'play', 'hit', 'hit', 'guard', 'poison', 'death'), TITLE)
  expect(played).toEqual([CUES.hit.tones, CUES.poison.tones, CUES.death.tones])
  effects.play(plain('death'), TITLE)
  expect(played).toHaveLength(3)
  for (const name of NAMES) if (name !== 'hit' && name !== 'poison') effects.play(plain(name), TITLE)
  expect(played).toHaveLength(12)
})

test('cues and faded music leave no node connected', async () => {
  const { context, synth, render } = studio(1.5)
  const { connected } = watchNodes()
  createEffects(context, synth, context.destination).play(plain('hit', 'poison', 'heal'), TITLE)
  const music = createMusic(context, synth, context.destination)
  for (const place of [...PLACES.slice(0, 3), null]) music.moveTo(place)
  expect(connected.size).toBeGreaterThan(30)
  await render()
  await eventually(() => connected.size).toBe(0)
})

test('each place has music of its own, in long phrases that differ', () => {
  const fixed = PLACES.map((place) => compose(themeOf(place), () => 0.3).tones)
  expect(new Set(fixed.map((tones) => JSON.stringify(tones))).size).toBe(PLACES.length)
  for (const tones of fixed) expect(Math.max(...tones.map(endOf))).toBeGreaterThan(45)
  const theme = themeOf({ kind: 'title' })
  expect(compose(theme, Math.random)).not.toEqual(compose(theme, Math.random))
})
