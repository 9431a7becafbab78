import { gunzipSync, gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { catalogue } from '../../../src/content'
import { CLIMB_MEDIUM, withClimbStep } from '../../../src/profile/recording/climb-tape'
import { newTape } from '../../../src/profile/recording/tape'
import { scoreOf } from '../../../src/profile/score'
import { readSaveFile } from '../../../src/storage/files/save-file'
import { fetchRecording } from '../../../src/storage/recording/fetch'
import { linkTextOf, openLink } from '../../../src/storage/recording/link'
import { billingOf, openRecording } from '../../../src/storage/recording/open'
import { packRecording } from '../../../src/storage/recording/pack'
import { lostRun } from '../../support/recorded'

const { tape, run, steps } = lostRun(3)
const RECORDING = await openRecording(catalogue, { mode: 'climb', tape })
const FILE = await packRecording(RECORDING)
const LINK = await linkTextOf(catalogue, RECORDING)

const NO_STORE = { recording: async () => null }
const openFile = (bytes: Uint8Array) =>
  fetchRecording(catalogue, NO_STORE, { from: 'file', file: new Blob([bytes]) })

function edited(bytes: Uint8Array, edit: (fields) => unknown): Buffer {
  const fields = JSON.parse(gunzipSync(bytes).toString())
  edit(fields)
  return gzipSync(JSON.stringify(fields))
}

const editedLink = (edit: (fields) => unknown) =>
  edited(Buffer.from(LINK, 'base64url'), edit).toString('base64url')

test.each([
  ['cut short', FILE.slice(0, -20), 'damaged'],
  ['with a byte changed', FILE.with(99, FILE[99] ^ 1), 'damaged'],
  ['with its tape edited', edited(FILE, (fields) => (fields.tape += 'A')), 'damaged'],
  ['from a newer version', edited(FILE, (fields) => (fields.format = 99)), 'newer version'],
  ['that is empty', new Uint8Array(), 'not a Halofall recording'],
  ['that is a save', Buffer.from('{"game": "halofall"}'), 'Import save'],
  ['that is a compressed save', gzipSync('{"game": "halofall"}'), 'unpack it first'],
  ['of 9 MB', new Uint8Array(9e6), 'far more than any recording'],
])('a file %s is refused', async (_, bytes, words) => {
  await expect(openFile(bytes)).rejects.toThrow(words)
})

test('a sound file whose tape holds no run is refused', async () => {
  for (const nonsense of ['no tape', newTape(CLIMB_MEDIUM, { ...run, hp: 'plenty' })])
    await expect(openFile(await packRecording({ mode: 'climb', tape: nonsense }))).rejects.toThrow('damaged')
})

test('a file that unpacks to gigabytes is refused before its end is reached', async () => {
  // One block of 4 MB of zeros, flushed to a byte's edge and repeated a thousand times. Its end is missing.
  const member = gzipSync(Buffer.alloc(4e6), { finishFlush: 3 })
  const bomb = new Uint8Array(Buffer.concat([member, ...Array(1000).fill(member.subarray(10))]))
  await expect(openFile(bomb)).rejects.toThrow('far more than any recording')
})

test.each([
  ['cut short', LINK.slice(0, -9), 'damaged'],
  ['with a letter changed', LINK.slice(0, 50) + (LINK[50] === 'A' ? 'B' : 'A') + LINK.slice(51), 'damaged'],
  ['that is not base 64', '<script>', 'damaged'],
  ['that is empty', '', 'damaged'],
  ['that is too long', 'A'.repeat(40_000), 'far more'],
  ['that unpacks to 20 MB', gzipSync(Buffer.alloc(2e7)).toString('base64url'), 'far more'],
])('a link %s is refused', async (_, link, words) => {
  await expect(openLink(catalogue, link)).rejects.toThrow(words)
})

test.each([
  ['in a sentence', `${LINK}).`],
  ['with another program’s field', `${LINK}?utm_source=chat`],
  ['broken over two lines', `${LINK.slice(0, 70)}%0D%0A${LINK.slice(70)}`],
])('a link %s still plays', async (_, link) => {
  expect(await openLink(catalogue, link)).toMatchObject({ reel: { verified: true } })
})

test('an unpacked recording is not taken for a damaged save, which Import would offer to put in place', async () => {
  const reading = readSaveFile(catalogue, new Blob([gunzipSync(FILE)]), 0, () => {})
  await expect(reading).rejects.toThrow('a recording that has been unpacked')
})

test('a link’s score is worked out from its moves, whatever it claims', async () => {
  const boast = editedLink(({ billing }) => Object.assign(billing, { score: 9999, result: 'won' }))
  expect(billingOf(await openLink(catalogue, boast))).toMatchObject({
    result: 'lost',
    score: scoreOf(run, false).total,
  })
})

test.each([
  ['a move fewer', ({ moves }) => moves.pop()],
  ['another seed', ({ setup }) => (setup.seed = 'other')],
  ['an unknown hero', ({ setup }) => (setup.hero = 'nobody')],
  ['the console', ({ moves }) => moves.splice(3, 0, { type: 'cheat', cheat: { kind: 'gold', value: 999 } })],
])('a link with %s shows no game', async (_, edit) => {
  expect(await openLink(catalogue, editedLink(edit))).toEqual({ claims: billingOf(RECORDING) })
})

test('a file whose ending has been forged is not called checked', async () => {
  const forged = steps.with(-1, { ...steps.at(-1), after: { ...run, gold: 5000 } })
  const forgery = forged.reduce((text, step) => withClimbStep(catalogue, text, step), undefined)
  const { reel } = await openFile(await packRecording({ mode: 'climb', tape: forgery }))
  expect([RECORDING.reel.verified, reel.verified]).toEqual([true, false])
})
