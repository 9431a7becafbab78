import { expect, test } from 'vitest'
import type { Summary } from '../../src/cli/sim/summary'
import { bundledCommand } from './bundled-command'

const halofall = bundledCommand()

function sim(...args: string[]): Summary {
  const result = halofall('sim', 'climb', '--json', ...args)
  expect(result).toMatchObject({ status: 0, stderr: '' })
  return JSON.parse(result.stdout) as Summary
}

test('the outcome depends on the seed, and not on the number of workers', () => {
  const games = ['--games', '35', '--bot', 'random']
  const { seconds, workers, ...alone } = sim(...games, '--seed', 'a', '--workers', '1')

  expect(alone).toMatchObject({ games: 35, refusals: 0, errors: 0, unfinished: 0, faults: [] })
  expect(seconds).toBeGreaterThan(0)
  expect(sim(...games, '--seed', 'a', '--workers', '3')).toMatchObject(alone)
  expect(sim(...games, '--seed', 'b').digest).not.toBe(alone.digest)
})

test.each(['', '👼🏽'.repeat(64), '--json'])('%j is a seed', (seed) => {
  expect(sim('--games', '1', '--bot', 'random', `--seed=${seed}`)).toMatchObject({ seed, games: 1 })
})

test('the report is text without controls, whatever the seed', () => {
  const { status, stdout } = halofall(
    'sim',
    'climb',
    '--games',
    '2',
    '--hero',
    'warden',
    '--seed',
    '\x1b[2J\x9b',
  )
  expect(status).toBe(0)
  expect(stdout).toContain('greedy bot, hero warden, seed "\\u001b[2J\\u009b"')
  expect(stdout).toContain('0 refusals, 0 errors, 0 unfinished')
})

test('an unfinished game is reported with its seed, and the exit code is 1', () => {
  const result = halofall('sim', 'climb', '--games', '2', '--seed', 'slow', '--max-commands', '5', '--json')
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('seed "slow": unfinished') })
  expect(JSON.parse(result.stdout)).toMatchObject({ games: 2, wins: 0, unfinished: 2, commands: 10 })
})

test.each([
  [[], 'climb'],
  [['duel'], 'choices are climb'],
  [['climb', '--bot', 'clever'], 'random, greedy'],
  [['climb', '--hero', 'nobody'], 'warden'],
  [['climb', '--level', '99'], 'choices are 0'],
  [['climb', '--gaems', '1'], '[--games <N>]'],
  [['climb', '--games', '0'], 'from 1 to'],
  [['climb', '--workers', '65'], 'from 1 to 64'],
  [['climb', '--seed', '\x1b'.repeat(65)], 'at most 64'],
])('sim %j is wrong usage, and the message has %s', (args, accepted) => {
  const result = halofall('sim', ...args)
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(accepted) })
  expect(result.stderr).not.toContain('\x1b')
})
