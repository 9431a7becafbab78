import { expect, test } from 'vitest'
import type { DuelSummary } from '../../src/cli/sim/duel-summary'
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

test('duels alternate seats and decks, the same for any number of workers', () => {
  const duels = (workers: string): DuelSummary =>
    JSON.parse(
      halofall('sim', 'duel', '--games', '24', '--rival', 'random', '--workers', workers, '--json').stdout,
    ) as DuelSummary
  const { seconds, workers, ...alone } = duels('1')
  expect(alone).toMatchObject({
    games: 24,
    bot: 'greedy',
    rival: 'random',
    refusals: 0,
    errors: 0,
    unfinished: 0,
  })
  expect(Object.values(alone.decks).map(({ games }) => games)).toEqual([12, 12, 12, 12])
  expect(duels('2')).toMatchObject(alone)
})

test('an unfinished duel is reported with its pairing', () => {
  const { status, stdout, stderr } = halofall(
    'sim',
    'duel',
    '--games',
    '2',
    '--pairing',
    '23',
    '--max-commands',
    '3',
  )
  expect(status).toBe(1)
  expect(stdout).toContain('2 unfinished')
  expect(stderr).toMatch(/Pairing 23\.[^]*Pairing 0\.[^]*--pairing PAIRING/)
})

test.each([
  [[], 'climb'],
  [['joust'], 'choices are climb, duel'],
  [['climb', '--bot', 'search'], 'bots are random, greedy'],
  [['climb', '--rival', 'greedy'], "no option '--rival'"],
  [['duel', '--hero', 'warden'], "no option '--hero'"],
  [['duel', '--rival', 'clever'], 'random, greedy, search'],
  [['duel', '--pairing', '24'], 'from 0 to 23'],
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
