import { describe, expect, test } from 'vitest'
import { catalogue } from '../../src/content'
import { heroOf } from '../../src/engine/duel'
import { type DuelProgress, NEW_DUEL_PROGRESS } from '../../src/profile/duel-progress'
import { duelRecordingId } from '../../src/profile/recording/digest'
import { type Archive, FORMAT, mergeArchives, summariseArchive } from '../../src/storage'
import { openRecording } from '../../src/storage/recording/open'
import { unpackRecording } from '../../src/storage/recording/unpack'
import { revive } from '../../src/storage/reading/revive'
import { readSection } from '../../src/storage/reading/sections'
import { openMode } from '../features/duel/opening'
import { archiveWith } from '../support/career'
import { after, begun, drafted, fighting, finished, given } from '../support/saved-gauntlet'
import { openTab, peek, poke, reload, useFreshBrowser } from './browser'
import { encode, fixture, newDuel, opened, playDuelOn, readFile, snapshotOf, writeSaveFile } from './playing'

useFreshBrowser()

const holding = (duels: Partial<DuelProgress>): Archive =>
  archiveWith({ duels: { ...NEW_DUEL_PROGRESS, ...duels } })
const merged = (own: Archive, other: Archive) => mergeArchives(catalogue, own, other, 5)

const FULL = holding({
  ...newDuel('full'),
  gauntlet: fighting(after('WW')),
  gauntlets: [finished('LL', 'first', 1), finished('WWWWWW', 'second', 2)],
  honours: { puzzles: ['an-open-lane', 'from-tomorrow'], vows: ['portress'], feats: ['up-the-aisle'] },
  place: { deck: 'draft', inGauntlet: true },
})

/** What is read of a file in which one value, at a path under `duels`, has been changed. */
function readWith(path: string, value: unknown, archive = FULL): Archive {
  const file = JSON.parse(writeSaveFile(archive))
  const keys = path.split(/[.[\]]+/).filter(Boolean)
  keys.slice(0, -1).reduce((inner, key) => inner[key], file.duels)[keys.at(-1)!] = value
  const read = readFile(encode(JSON.stringify(file)))
  if (!read.ok) throw new Error(read.problem)
  return read.archive
}

test('an export holds all of the Duel, and its summary says so', () => {
  expect(opened(writeSaveFile(FULL))).toEqual(FULL)
  expect(summariseArchive(catalogue, FULL)).toContain(
    'Lane Duel: one in progress, 0 played, 1 saved deck, a Gauntlet in progress, 1 of 2 Gauntlets won, 2 puzzles solved',
  )
})

test('every moment of a duel against each rival, under each boon, can be read again', () => {
  const { rivals, boons, heroes } = catalogue.duel
  for (const [place, { id }] of rivals.entries()) {
    const held = [place, place + 4].map((nth) => boons[nth % boons.length].id)
    const hero = heroes[place % heroes.length].id
    const gauntlet = fighting({ ...drafted(12, id), hero, boons: held, ladder: [id] })
    for (const { match } of playDuelOn({ ...NEW_DUEL_PROGRESS, match: gauntlet.stage.match }, id)) {
      const value = JSON.parse(JSON.stringify({ ...gauntlet, stage: { kind: 'duel', match } }))
      expect(readSection(catalogue, 'gauntlet', { value, format: FORMAT, place: 'gauntlet' })).toEqual(value)
    }
  }
})

describe('what cannot be played on is set aside whole, and costs nothing else', () => {
  const ground = catalogue.duel.cards.find(({ type }) => type === 'Ground')!.id
  const { match } = FULL.duels
  const power = heroOf(catalogue.duel, 'portress').power.id
  const creature = {
    instance: 99,
    card: ground,
    attack: 0,
    chorus: 0,
    hp: 1,
    maxHp: 1,
    keywords: [],
    sick: false,
  }
  const roomy = holding({ ...FULL.duels, match: { ...match!, duel: { ...match!.duel, nextInstance: 100 } } })

  test.each([
    ['match.own.hero', 'tomorrow', 'no hero with the id'],
    ['match.duel.players[1].hero', 'tomorrow', 'no hero with the id'],
    ['match.duel.players[0].rules[0]', 'tomorrow', 'no rule with the id'],
    ['match.duel.players[0].deck[0]', power, 'no card with the id'],
    ['match.duel.players[0].grounds[2]', { instance: 99, card: 'tomorrow' }, 'no card with the id'],
    ['match.duel.players[0].grounds[2]', { instance: 99, card: 'pew-bearer' }, 'only a Ground'],
    ['match.duel.players[0].grounds[2]', { instance: 1, card: ground }, 'duplicate'],
    ['match.duel.players[0].lanes[2]', creature, 'a Ground cannot stand'],
    ['gauntlet.hero', 'tomorrow', 'no hero with the id'],
    ['gauntlet.hero', null, 'none has been chosen'],
    ['gauntlet.deck[3]', 'tomorrow', 'no card with the id'],
    ['gauntlet.deck', ['pew-bearer'], 'exactly 24'],
    ['gauntlet.boons[0]', 'tomorrow', 'no rule with the id'],
    ['gauntlet.ladder[5]', 'tomorrow', 'no rival with the id'],
    ['gauntlet.bouts', finished('LL').bouts, 'decided the Gauntlet'],
    ['gauntlet.stage.match.gauntletRival', FULL.duels.gauntlet!.ladder[0], 'not the next rival'],
    ['gauntlet.stage.match.level', null, 'needs one'],
    ['gauntlet.stage', { kind: 'boon', offers: ['tomorrow'] }, 'no rule with the id'],
    ['gauntlet.stage', { kind: 'spoils', offers: ['votive-wisp'], swaps: 1 }, 'only ever summoned'],
    ['gauntlet.stage', { kind: 'ended', result: 'won' }, 'has ended'],
  ])('%s = %j', (path, value, cause) => {
    const [section] = path.split('.')
    const { duels, setAside } = readWith(path, value, roomy)
    expect(setAside).toMatchObject([
      { section, place: expect.stringContaining(`duels.${path}`), cause: expect.stringContaining(cause) },
    ])
    expect(JSON.stringify(setAside[0].value)).toContain(JSON.stringify(value))
    expect(duels).toEqual({ ...roomy.duels, [section]: section === 'match' ? null : undefined })
  })
})

test('an unknown id is simply kept in a saved deck and in a finished Gauntlet, and a bad entry costs only itself', () => {
  for (const path of ['decks[0].hero', 'gauntlets[0].hero', 'gauntlets[0].bouts[0].rival'])
    expect(readWith(path, 'tomorrow').setAside).toEqual([])
  expect(readWith('gauntlets[0].result', 7).duels.gauntlets).toEqual([FULL.duels.gauntlets![1]])
  expect(readWith('honours.puzzles[1]', 7).duels.honours).toEqual({
    ...FULL.duels.honours,
    puzzles: ['an-open-lane'],
  })
})

test('a Gauntlet that waited for its content comes back in the version that has it', () => {
  const earlier = { ...catalogue, duel: { ...catalogue.duel, rivals: [] } }
  const read = readFile(encode(writeSaveFile(FULL)), earlier)
  if (!read.ok) throw new Error(read.problem)
  expect(read.archive.duels.gauntlet).toBeUndefined()
  expect(revive(catalogue, read.archive, 5)).toEqual(FULL)
})

test('a damaged Gauntlet is taken from the save before', async () => {
  const tab = await openTab()
  for (const picks of [3, 4])
    await tab.save({ ...snapshotOf(null), duels: holding({ gauntlet: drafted(picks) }).duels })
  const current = await peek('autosave', 'current')
  await poke('autosave', 'current', { ...current, text: current.text.replace('"kind":"draft"', '"kind":7') })
  expect(await reload()).toMatchObject({ status: 'damaged', snapshot: { duels: { gauntlet: drafted(3) } } })
})

test('a Gauntlet’s duel is recorded under the id that its bout is given, and the engine vouches for it', async () => {
  const game = openMode({ ...NEW_DUEL_PROGRESS, gauntlet: fighting(after('WW')) }, { resuming: true })
  game.send({ type: 'concede' })
  const id = duelRecordingId(game.match().tape!)
  game.send({ type: 'settle' })
  const tab = await openTab()
  for (const duels of game.saved) await tab.save({ ...snapshotOf(null), duels })
  expect([await tab.recordings(), game.progress().gauntlet?.recordings]).toMatchObject([[{ id }], [id]])
  const recording = await openRecording(catalogue, await unpackRecording((await tab.recording(id))!))
  expect(recording.reel.verified).toBe(true)
})

describe('a merge', () => {
  const other = holding({
    gauntlet: begun('theirs'),
    gauntlets: [finished('WLL', 'between', 1.5), FULL.duels.gauntlets![1]],
    honours: { puzzles: ['clear-the-way', 'an-open-lane'], vows: ['assayer'], feats: ['unforeseen'] },
  })

  test('keeps both sides’ puzzles, feats and Gauntlets, each once, and changes nothing a second time', () => {
    const { duels, setAside } = merged(FULL, other)
    expect(duels.gauntlets?.map(({ id }) => id)).toEqual(['first', 'between', 'second'])
    expect(duels.honours).toEqual({
      puzzles: ['an-open-lane', 'from-tomorrow', 'clear-the-way'],
      vows: ['portress', 'assayer'],
      feats: ['up-the-aisle', 'unforeseen'],
    })
    expect([duels.gauntlet, setAside]).toMatchObject([FULL.duels.gauntlet, [{ value: begun('theirs') }]])
    expect(merged(merged(FULL, other), other).duels).toEqual(duels)
  })

  test('brings the second Gauntlet back once the first is over', () => {
    const { duels, ...rest } = merged(FULL, other)
    const revived = revive(catalogue, { ...rest, duels: { ...duels, gauntlet: undefined } }, 5)
    expect([revived.duels.gauntlet, revived.setAside]).toEqual([begun('theirs'), []])
  })

  test.each([
    [drafted(3), drafted(4)],
    [after('W'), given(after('W'), { type: 'go-on' })],
    [fighting(after('W')), after('WL')],
  ])('of one Gauntlet goes on from where it has come furthest (%#)', (early, late) => {
    const [behind, ahead] = [early, late].map((gauntlet) => holding({ gauntlet }))
    expect([merged(behind, ahead), merged(ahead, behind)]).toEqual([ahead, ahead])
  })

  test('does not reopen a Gauntlet that has ended on either side', () => {
    const [going, over] = [holding({ gauntlet: after('L') }), holding({ gauntlets: [finished('LL')] })]
    expect([merged(going, over), merged(over, going)]).toEqual([over, over])
  })

  test('keeps a deck under each of its heroes', () => {
    const [own, theirs] = ['portress', 'assayer'].map((hero) =>
      holding({ decks: [{ id: 'a', name: 'A', cards: [], hero }] }),
    )
    expect(merged(own, theirs).duels.decks.map(({ hero }) => hero)).toEqual(['portress', 'assayer'])
  })
})

test('a duel from 0.1.0 goes on without heroes, is scored, and its rematch has them', () => {
  const text = fixture('format-1/exports/duel-in-progress.json')
  const { duels } = opened(text)
  expect(duels.record).toEqual({ ...JSON.parse(text).duels.record, expert: { wins: 0, losses: 0 } })
  const game = openMode(duels)
  const heroes = () => game.match().duel.players.map(({ hero }) => hero)
  const level = game.match().level!
  expect(heroes()).toEqual([null, null])
  game.send({ type: 'concede' }, { type: 'rematch', seed: 'again' })
  expect(game.progress().record[level].losses).toBe(duels.record[level].losses + 1)
  expect(heroes()).toEqual([expect.any(String), expect.any(String)])
})
