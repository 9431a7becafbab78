import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import type { Summary } from '../../src/cli/sim/climb-summary'
import type { DuelSummary } from '../../src/cli/sim/duel-summary'
import { catalogue } from '../../src/content'
import { halofall } from './bundled-command'

const folder = mkdtempSync(join(tmpdir(), 'halofall-report-'))
afterAll(() => rmSync(folder, { recursive: true }))

const archetype = catalogue.heroes.get('cantor').archetypes[0].id

function sim(...args: string[]): Summary {
  const result = halofall('sim', 'climb', '--json', ...args)
  expect(result).toMatchObject({ status: 0, stderr: '' })
  return JSON.parse(result.stdout) as Summary
}

test('the outcome depends on the seed, and not on the number of workers', () => {
  const games = ['--games', '86', '--bot', 'random', '--hero', 'all', '--level', 'all']
  const { seconds, workers, ...alone } = sim(...games, '--seed', 'a', '--workers', '1')

  expect(alone).toMatchObject({ games: 86, refusals: 0, errors: 0, unfinished: 0, faults: [] })
  expect(alone.winRates).toHaveLength(84)
  expect(seconds).toBeGreaterThan(0)
  expect(sim(...games, '--seed', 'a', '--workers', '3')).toMatchObject(alone)
  expect(sim(...games, '--seed', 'b').digest).not.toBe(alone.digest)
})

test.each(['', '👼🏽'.repeat(64), '--json'])('%j is a seed', (seed) => {
  expect(sim('--games', '1', '--bot', 'random', `--seed=${seed}`)).toMatchObject({ seed, games: 1 })
})

test.each(['-5', '-seed-', '---'])('%s needs no = to be a seed', (seed) => {
  expect(sim('--games', '1', '--bot', 'random', '--seed', seed)).toMatchObject({ seed })
})

test('a replay line joins a seed that looks like an option', () => {
  expect(halofall('sim', 'climb', '--games=1', '--max-commands=1', '--seed=--json').stderr).toContain(
    "--seed='--json'",
  )
})

test.each(['--seed', '--policy'])('odds %s takes no option for its value', (flag) => {
  expect(halofall('odds', flag, '--csv')).toMatchObject({ status: 2, stdout: '' })
})

test('the report is text without controls, whatever the seed', () => {
  const { status, stdout } = halofall(
    'sim',
    'climb',
    '--games',
    '2',
    '--bot',
    'random',
    '--hero',
    'warden',
    '--seed',
    '\x1b[2J\x9b',
  )
  expect(status).toBe(0)
  expect(stdout).toContain('random bot, hero warden, seed "\\u001b[2J\\u009b"')
  expect(stdout).toContain('0 refusals, 0 errors, 0 unfinished')
})

test('an unfinished game is reported with its seed, and the exit code is 1', () => {
  const result = halofall('sim', 'climb', '--games', '2', '--seed', 'slow', '--max-commands', '5', '--json')
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('seed "slow": unfinished') })
  expect(JSON.parse(result.stdout)).toMatchObject({ games: 2, wins: 0, unfinished: 2, commands: 10 })
})

test('a fault’s replay line plays that very game', () => {
  const run = (...args: string[]) => JSON.parse(halofall(...args, '--json').stdout) as Summary
  const all = run('sim', 'climb', '--games=5', '--bot=all', '--hero=all', '--level=all', '--max-commands=2')
  expect(all).toMatchObject({ bot: 'random,greedy,search', games: 15, unfinished: 15 })
  const last = all.faults[14]
  expect(run(...last.replay.split(' ').slice(1))).toMatchObject({
    winRates: [{ bot: 'search', hero: 'warden', level: 1, games: 1 }],
    faults: [{ ...last, game: 0 }],
  })
})

test('modifiers may be repeated, change the games, and are in a fault’s replay line', () => {
  const games = ['--games', '2', '--bot', 'random']
  const twisted = [...games, '--modifier', 'draft', '--modifier', 'one-path', '--summit']
  const summary = sim(...twisted)
  expect(summary).toMatchObject({ modifiers: ['draft', 'one-path'], summit: true, errors: 0 })
  expect(summary.digest).not.toBe(sim(...games).digest)
  expect(halofall('sim', 'climb', ...twisted, '--max-commands', '1').stderr).toContain(
    '--modifier draft --modifier one-path --summit',
  )
})

test.each([
  ['--modifier nope', 'Allowed choices are draft'],
  ['--modifier draft --modifier sealed', 'because both decide the starting deck'],
  ['--challenge the-wake --hero warden', 'that challenge belongs to the hero cantor'],
])('sim climb %s is refused', (args, cause) => {
  const { status, stderr } = halofall('sim', 'climb', ...args.split(' '))
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)])
})

test('an archetype implies its hero', () => {
  const { stdout, stderr } = halofall(
    'sim',
    'climb',
    '--games=1',
    '--bot=search',
    `--archetype=${archetype}`,
    '--max-commands=2',
    '--json',
  )
  expect(JSON.parse(stdout)).toMatchObject({ hero: 'cantor', archetype, errors: 0, commands: 2 })
  expect(stderr).toContain(`--hero cantor --level 0 --archetype ${archetype}`)
})

test.each([
  ['climb', ['Win rate', 'Where runs die', 'Damage taken', 'Battle length', 'Cards', 'Relics']],
  ['duel', ['Win rate']],
])('the page of a %s has its charts, needs nothing else, and keeps the seed as text', (mode, titles) => {
  const file = join(folder, `${mode}.html`)
  const result = halofall(
    'sim',
    mode,
    '--games=8',
    '--bot=random',
    '--seed=<script>$&',
    '--report',
    file,
    '--json',
  )
  expect(result).toMatchObject({ status: 0, stderr: '' })
  expect(JSON.parse(result.stdout)).toMatchObject({ games: 8 })

  const page = readFileSync(file, 'utf8')
  const charted = page
    .split('<h2>')
    .filter((section) => section.includes('<svg') && section.includes('<table'))
  expect(charted.map((section) => section.split('</h2>')[0])).toEqual(titles)
  expect(page.match(/role="img" aria-label="[^"]+"><svg/g)).toHaveLength(page.split('<svg').length - 1)
  expect(page).toContain(`halofall sim ${mode} --bot random`)
  expect(page).toContain('--seed &#39;&#60;script&#62;$&#38;&#39;')
  expect(page.replace(/xmlns(:xlink)?="[^"]+"/g, '')).not.toMatch(
    /<script|https?:|src=|@import|NaN|undefined/,
  )
})

test.each([
  [join('missing', 'report.html'), 'no such folder'],
  ['.', 'it is a folder'],
])('a report at %s is refused before any game is played', (path, cause) => {
  expect(halofall('sim', 'climb', '--games=1', '--report', join(folder, path))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  })
})

test('duels alternate seats and decks, the same for any number of workers', () => {
  const duels = (workers: string): DuelSummary =>
    JSON.parse(
      halofall('sim', 'duel', '--games', '16', '--rival', 'random', '--workers', workers, '--json').stdout,
    ) as DuelSummary
  const { seconds, workers, ...alone } = duels('1')
  expect(alone).toMatchObject({
    games: 16,
    bot: 'greedy',
    rival: 'random',
    refusals: 0,
    errors: 0,
    unfinished: 0,
  })
  expect(Object.values(alone.decks).map(({ games }) => games)).toEqual([4, 4, 4, 4, 4, 4, 4, 4])
  expect(Object.keys(alone.heroes)).toHaveLength(5)
  expect(duels('2')).toMatchObject(alone)
})

test.each([
  ['wild', { firstPlayer: { games: 3 }, rivals: {} }],
  ['gauntlet', { firstPlayer: null }],
])('duels with the decks %s end without a fault', (deckSource, fields) => {
  const { stdout } = halofall(
    'sim',
    'duel',
    '--games',
    '3',
    '--bot',
    'random',
    '--decks',
    deckSource,
    '--workers',
    '1',
    '--json',
  )
  const summary = JSON.parse(stdout) as DuelSummary
  expect(summary).toMatchObject({ games: 3, deckSource, faults: [], ...fields })
  expect([Object.keys(summary.decks).length, Object.keys(summary.rivals).length > 0]).toEqual([
    0,
    deckSource === 'gauntlet',
  ])
})

test('an unfinished duel is reported with its pairing', () => {
  const { status, stdout, stderr } = halofall(
    'sim',
    'duel',
    '--games',
    '2',
    '--pairing',
    '111',
    '--max-commands',
    '3',
  )
  expect(status).toBe(1)
  expect(stdout).toContain('2 unfinished')
  expect(stderr).toMatch(/Pairing 111\.[^]*--pairing 111 [^]*Pairing 0\.[^]*--pairing 0 /)
})

test.each([
  [[], 'climb'],
  [['joust'], 'choices are climb, duel'],
  [['climb', '--bot', 'random,'], 'bots are random, greedy, search'],
  [['duel', '--bot', 'all'], 'one bot of'],
  [['climb', '--archetype', archetype], "needs '--bot search'"],
  [['climb', '--bot', 'search', '--hero', 'warden', '--archetype', archetype], 'belongs to the hero cantor'],
  [['climb', '--bot', 'search', '--archetype', 'none'], archetype],
  [['duel', '--archetype', archetype], "no option '--archetype'"],
  [['duel', '--always', 'gold'], "no option '--always'"],
  [['climb', '--always', 'relic'], 'gold, item, card'],
  [['climb', '--rival', 'greedy'], "no option '--rival'"],
  [['duel', '--hero', 'warden'], "no option '--hero'"],
  [['duel', '--rival', 'clever'], 'random, greedy, search'],
  [['duel', '--pairing', '112'], 'from 0 to 111'],
  [['duel', '--decks', 'gauntlet', '--rival', 'search'], "no option '--rival'"],
  [['climb', '--decks', 'random'], "no option '--decks'"],
  [['climb', '--bot', 'clever'], 'random, greedy'],
  [['climb', '--hero', 'nobody'], 'warden'],
  [['climb', '--level', '99'], 'from 0 to 20, or all'],
  [['climb', '--gaems', '1'], '[--games <N>]'],
  [['climb', '--report', '--json'], "'--report <F.html>' has no value before '--json'"],
  [['climb', '--seed', '--games=1'], 'write --seed=--games=1'],
  [['duel', '--seed', '-h'], "no value before '-h'"],
  [['climb', '--games', '0'], 'from 1 to'],
  [['climb', '--workers', '65'], 'from 1 to 64'],
  [['climb', '--seed', '\x1b'.repeat(65)], 'at most 64'],
])('sim %j is wrong usage, and the message has %s', (args, accepted) => {
  const result = halofall('sim', ...args)
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(accepted) })
  expect(result.stderr).not.toContain('\x1b')
})
