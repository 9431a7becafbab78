import { expect, test } from 'vitest'
import { createMusic } from '../../../src/ui/audio/music'
import { endOf } from '../../../src/ui/audio/tones'

/** A battle's bar is 3.68 s and its phrase 16 bars. It begins 0.6 s after the arrival. */
const BATTLE = { kind: 'battle', act: 'any' } as const

function band() {
  const clock = { currentTime: 0 }
  const voices = []
  const synth = (tones, _into, { start, onEnd }) => {
    const voice = { start, end: start + Math.max(...tones.map(endOf)), faded: null, onEnd }
    voices.push(voice)
    return { fade: (from) => (voice.faded = from), cut: onEnd }
  }
  return { clock, voices, music: createMusic(clock as never, synth, null) }
}

test('a layer enters and leaves on the bar, and the rest plays on', () => {
  const { clock, voices, music } = band()
  music.moveTo(BATTLE)
  const before = voices.length
  clock.currentTime = 5
  music.moveTo({ ...BATTLE, layers: ['heartbeat'] })
  music.moveTo({ ...BATTLE, layers: ['heartbeat'] })
  clock.currentTime = 12
  music.moveTo(BATTLE)
  expect(voices.slice(before)).toMatchObject([{ start: expect.closeTo(7.96), faded: expect.closeTo(15.32) }])
  for (const { faded } of voices.slice(0, before)) expect(faded).toBeNull()
})

test('the next phrase keeps the beat and the layers, unless the music was stopped', () => {
  const { clock, voices, music } = band()
  music.moveTo(BATTLE)
  const [, alarm] = voices
  // In the last bar, so it waits.
  clock.currentTime = 57
  music.moveTo({ ...BATTLE, layers: ['drive'] })
  expect(voices).toHaveLength(2)
  clock.currentTime = alarm.end
  alarm.onEnd()
  expect(voices.slice(2).map(({ start }) => start)).toEqual(Array(3).fill(expect.closeTo(59.48)))
  music.stop()
  expect(voices).toHaveLength(5)
})
