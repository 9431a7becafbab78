import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { BOTS, random } from '../../src/bots/climb'
import { playBatch } from '../../src/cli/sim/climb'
import { withRecordings } from '../../src/cli/sim/record'
import { catalogue } from '../../src/content'
import { scoreOf } from '../../src/profile/score'
import { packRecording } from '../../src/storage/recording/pack'
import { bungledDuel, lostRun } from '../support/recorded'
import { temporaryTree } from '../tooling/temporary-tree'
import { halofall } from './bundled-command'

const json = (...args: string[]) => JSON.parse(halofall(...args, '--json').stdout)
const refused = (words: string) => ({ status: 1, stdout: '', stderr: expect.stringContaining(words) })

test('review tells a recording’s result, floors and turning points, and refuses one that is cut short', async () => {
  const { run, tape } = lostRun(3)
  const file = join(temporaryTree({}), 'lost.halofall')
  writeFileSync(file, await packRecording({ mode: 'climb', tape }))
  const { moments, floors, ...rest } = json('review', file)
  expect(rest).toMatchObject({ result: 'lost', score: scoreOf(run, false).total, verified: true })
  expect(floors).toEqual(
    run.trail.map(({ kind }, at) => ({ floor: at + 1, kind, hp: run.trail[at + 1]?.hp ?? 0 })),
  )
  expect(moments.filter(({ healthSaved }) => healthSaved > 0)).not.toEqual([])
  const { stdout } = halofall('review', file)
  for (const { text } of moments) expect(stdout).toContain(text)

  writeFileSync(file, readFileSync(file).subarray(0, 300))
  for (const command of ['review', 'check']) expect(halofall(command, file)).toMatchObject(refused('damaged'))
})

test('review tells a duel’s result, its health by turn and its turning points', async () => {
  const file = join(temporaryTree({}), 'duel.halofall')
  writeFileSync(file, await packRecording({ mode: 'duel', tape: bungledDuel().tape }))
  const review = json('review', file)
  expect(review).toMatchObject({
    result: 'lost',
    turns: [6, 2, 2, 0].map((hp, index) => ({ turn: 15 + index, player: 1 + (index % 2), hp: [hp, 1] })),
    moments: [
      { turn: 15, round: 8, player: 1, kind: 'missed-win', estimate: false, move: 0 },
      { turn: 17, round: 9, player: 1, kind: 'way-out', estimate: false, played: ['End the turn'] },
    ],
  })
  const { stdout } = halofall('review', file)
  for (const { text, other } of review.moments)
    for (const words of [text, ...other]) expect(stdout).toContain(words)
})

test.each(['climb', 'duel'])(
  'sim %s --record leaves a file for each game, which check plays again',
  (mode) => {
    const folder = join(temporaryTree({}), 'new', 'folder')
    const bots = mode === 'climb' ? ['--bot', 'random'] : []
    const { commands } = json('sim', mode, ...bots, '--games', '2', '--record', folder)
    const checked = readdirSync(folder).map((name) => json('check', join(folder, name)))
    expect(checked).toMatchObject(Array(2).fill({ kind: 'recording', mode, verified: true }))
    expect(checked[0].moves + checked[1].moves).toBe(commands)
  },
)

test('a folder that cannot be made is refused before any game is played', () => {
  const file = join(temporaryTree({ taken: '' }), 'taken')
  expect(halofall('sim', 'climb', '--record', file)).toMatchObject(refused('Recordings cannot be written'))
})

test('a game that breaks a rule leaves its recording unasked', () => {
  const cheat = (decision) => (decision.view.scene.kind === 'battle' ? { type: 'rest' } : random(decision))
  const batch = {
    seed: 'test',
    bots: ['random'],
    hero: 'warden',
    level: 0,
    archetype: null,
    always: null,
    maxCommands: 99,
  }
  const [fault] = withRecordings(
    playBatch(catalogue, { ...batch, first: 0, end: 1 }, { ...BOTS, random: cheat }).faults,
  )
  const checked = json('check', fault.recording)
  rmSync(dirname(fault.recording), { recursive: true })
  expect(checked).toMatchObject({ moves: fault.commands, fault: { kind: 'refused', detail: fault.detail } })
})
