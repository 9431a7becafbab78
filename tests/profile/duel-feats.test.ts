import { expect, test } from 'vitest'
import { catalogue as whole } from '../../src/content'
import { type DuelLevel, type DuelResult, type Match, puzzleMatch, startMatch } from '../../src/engine/duel'
import { type DuelProgress, NEW_DUEL_PROGRESS, type PastGauntlet } from '../../src/profile/duel-progress'
import { duelFeatsEarned, duelStandings, withDuelFeatsKept } from '../../src/profile/duels/feats'
import { withMove } from '../../src/profile/duels/matches'
import { describeDuelFeat } from '../../src/text/duel/feats'
import { finished } from '../support/saved-gauntlet'

const catalogue = whole.duel
const idsOf = (things: readonly { id: string }[]) => things.map(({ id }) => id)
const [HEROES, RIVALS, PUZZLES] = [catalogue.heroes, catalogue.rivals, catalogue.puzzles].map(idsOf)
const LESSONS = idsOf(catalogue.puzzles.filter(({ grade }) => grade === 'lesson'))
const [deck] = catalogue.decks
const [SINGED, FLAWLESS, LOST] = ['WWLWWWW', 'WWWWWW', 'WWWWWLL'].map((results) => finished(results))

const ended = (match: Match, result: DuelResult): Match => ({ ...match, duel: { ...match.duel, result } })

interface Played {
  readonly level?: DuelLevel | null
  readonly hero?: string
  readonly winner?: 0 | 1
  readonly reason?: DuelResult['reason']
}

/** The player is side 0. */
function played(...duels: Played[]): DuelProgress {
  return duels.reduce(
    (progress: DuelProgress, { level = 'greedy', hero = HEROES[0], winner = 0, reason = 'slain' }) => {
      const match = startMatch(catalogue, { seed: 'feats', level, own: { ...deck, hero }, rival: deck }, 0)
      return withMove({ ...progress, match }, ended(match, { winner, reason }))
    },
    NEW_DUEL_PROGRESS,
  )
}

function solved(ids: readonly string[], result: DuelResult = { winner: 0, reason: 'slain' }): DuelProgress {
  const matches = ids.map((id) =>
    ended(puzzleMatch(catalogue, { ...catalogue.puzzles[0], id, own: { hp: 1, hero: HEROES[0] } }), result),
  )
  return matches.reduce(withMove, NEW_DUEL_PROGRESS)
}

const days = (...dates: number[]) => solved(dates.map((day) => `daily-2025-06-0${day}`))
const run = (...gauntlets: PastGauntlet[]): DuelProgress => ({ ...NEW_DUEL_PROGRESS, gauntlets })
const met = (lostTo?: string) =>
  run({ ...LOST, bouts: RIVALS.map((rival) => ({ rival, won: rival !== lostTo, turns: 9, hp: 1 })) })
const byVows = (heroes: readonly string[]) =>
  played(...heroes.map((hero) => ({ hero, reason: 'vow' }) as const))

/** By feat: what earns it, and then its nearest misses. */
const CASES: Record<string, DuelProgress[]> = {
  'shorter-catechism': [
    solved(LESSONS),
    solved([...PUZZLES.filter((id) => id !== LESSONS[0]), 'daily-2025-06-01']),
    solved(LESSONS, { winner: 1, reason: 'both-slain' }),
  ],
  'no-further-questions': [solved(PUZZLES), solved([...PUZZLES.slice(0, -1), 'from-tomorrow'])],
  'thought-for-the-day': [days(1, 2, 3, 4, 5, 6, 9), days(1, 2, 3, 4, 5, 6, 6), solved(PUZZLES)],
  'up-the-aisle': [run(SINGED), run(LOST, { ...SINGED, result: 'abandoned' })],
  'a-saving-in-wax': [run(FLAWLESS), run(SINGED, { ...FLAWLESS, result: 'abandoned' })],
  'the-whole-vestry': [
    run(...HEROES.map((hero) => ({ ...SINGED, hero }))),
    run(...HEROES.map((hero, place) => ({ ...(place === 0 ? LOST : SINGED), hero })), {
      ...SINGED,
      hero: HEROES[1],
    }),
  ],
  'parish-visiting': [met(), met(RIVALS[0])],
  'as-good-as-your-word': [
    played({ reason: 'vow' }),
    played({}, { reason: 'vow', winner: 1 }, { reason: 'vow', level: null }),
    solved(PUZZLES, { winner: 0, reason: 'vow' }),
  ],
  'fully-professed': [byVows(HEROES), byVows([...HEROES.slice(1), HEROES[1]])],
  unforeseen: [
    played({ level: 'expert' }),
    played({ level: 'search' }, { level: 'expert', winner: 1 }),
    run(FLAWLESS),
  ],
}

test.each(catalogue.feats!.map(({ id }) => id))('%s is earned, and not by its nearest misses', (id) => {
  const earned = CASES[id].map((progress) => idsOf(duelFeatsEarned(catalogue, progress)).includes(id))
  expect(earned).toEqual([true, ...CASES[id].slice(1).map(() => false)])
})

test('progress is shown, and what was earned stays so when a later version asks for more', () => {
  expect(duelStandings(catalogue, days(1, 2)).find(({ feat }) => feat.of === 'daily-puzzles')).toMatchObject({
    done: 2,
    needed: 7,
  })
  const later = { ...catalogue, puzzles: [...catalogue.puzzles, { ...catalogue.puzzles[0], id: 'later' }] }
  const earnedLater = (progress: DuelProgress) => idsOf(duelFeatsEarned(later, progress))
  expect(earnedLater(solved(PUZZLES))).toEqual([])
  expect(earnedLater(withDuelFeatsKept(catalogue, solved(PUZZLES)))).toEqual([
    'shorter-catechism',
    'no-further-questions',
  ])
})

test('no two feats of either mode share an id, a name or, in the Duel, a goal', () => {
  const words = [...whole.feats.all, ...catalogue.feats!].flatMap(({ id, name }) => [id, name])
  const all = [...words, ...catalogue.feats!.map(describeDuelFeat)]
  expect(new Set(all).size).toBe(all.length)
})
