import { expect, test } from 'vitest'
import { catalogue } from '../../src/content'
import { isUndecided } from '../../src/engine/duel'
import { billingOf, openRecording } from '../../src/storage/recording/open'
import { unpackRecording } from '../../src/storage/recording/unpack'
import { fixture, opened, playDuelOn, playOn } from './playing'

// The game exported this in mid-battle. Bots played its games, and it is never edited.
const FILE = fixture('save-format-2.json')

test('a format 2 export opens whole', () => {
  const { game: _game, format: _format, recordings, ...written } = JSON.parse(FILE)
  const archive = opened(FILE)
  expect(archive).toMatchObject(written)
  expect(archive.recordings.map(({ data }) => Buffer.from(data).toString('base64'))).toEqual(
    recordings.map(({ data }) => data),
  )
})

test('its run and its duel play on to their ends', () => {
  const archive = opened(FILE)
  expect([archive.run?.scene.kind, isUndecided(archive.duels.match)]).toEqual(['battle', true])
  expect([...playOn(archive, 'onward')].at(-1)?.run?.scene.kind).toBe('ended')
  expect(isUndecided([...playDuelOn(archive.duels, 'onward')].at(-1)!.match)).toBe(false)
})

test('its recordings still play back to their results', async () => {
  const results = opened(FILE).recordings.map(async ({ data }) => {
    const { mode, result } = billingOf(await openRecording(catalogue, await unpackRecording(data)))
    return `${mode} ${result}`
  })
  expect(await Promise.all(results)).toEqual(['duel lost', 'climb won', 'climb lost'])
})
