import { chooseDuelCommand, greedy } from '../../src/bots/duel'
import {
  type DuelCommand,
  viewOf,
  DRAFT_PICKS,
  type Duel,
  type DuelRival,
  gauntletRivalOf,
  heroOf,
  type Match,
  type Puzzle,
  startMatch,
} from '../../src/engine/duel'
import { type DuelProgress, NEW_DUEL_PROGRESS } from '../../src/profile/duel-progress'
import { catalogue, type CellProps, table } from './duel'
import { required } from './game'
import { drafted } from './saved-gauntlet'

const deck = (index: number) => required(catalogue.decks[index], 'ready deck')

export const goalOf = (hero: string): number => heroOf(catalogue, hero).vow.goal

export const BEADLE: DuelRival = gauntletRivalOf(catalogue, 'beadle')

/** The player, or Player 1, has side 0 of this duel. */
export function matchOf(duel: Duel, more: Partial<Match> = {}): Match {
  const setup = { seed: 'table', level: 'greedy', own: deck(0), rival: deck(1) } as const
  return { ...startMatch(catalogue, setup, 0), duel, ...more }
}

export function withMulligan(duel: Duel): Duel {
  const [first, second] = duel.players
  return { ...duel, players: [{ ...first, mayRedraw: true }, second] }
}

/** Both sides have all that a side can show. */
export function crowdedDuel(own: CellProps = {}, rival: CellProps = {}): Duel {
  return table(
    {
      hp: 14,
      hero: 'iconoclast',
      vow: 4,
      spare: 2,
      hand: ['gate-bailiff', 'sidelong-wind', 'spilt-vitriol', 'crooked-scales', 'gilt-squire'],
      lanes: ['pillar-recluse', '-', 'threshold-lancer', 'wandering-star'],
      grounds: ['-', 'hallowed-flagstone', 'sanctuary-chain'],
      ...own,
    },
    {
      hp: 11,
      hero: 'almanacker',
      vow: goalOf('almanacker') - 2,
      spare: 1,
      hand: ['usher-of-gales', 'updraught', 'updraught'],
      lanes: ['comet-hound', 'belfry-swift', '-', 'evenstar-fencer'],
      grounds: ['shaft-of-starlight', '-', 'spilt-vitriol'],
      ...rival,
    },
  ).duel
}

/** What a greedy player would do who keeps its hand and never uses its power. */
export function adviceWithCards(duel: Duel): DuelCommand {
  const plain = (side: 0 | 1) => ({ ...duel.players[side], mayRedraw: false, powerUsed: true })
  const view = viewOf({ ...duel, players: [plain(0), plain(1)] }, duel.active)
  return required(chooseDuelCommand(catalogue, view, greedy), 'command')
}

/** A save that is in the middle of this match, which in the Gauntlet is its first. */
export function progressAt(match: Match): DuelProgress {
  if (match.gauntletRival === undefined) return { ...NEW_DUEL_PROGRESS, match }
  const gauntlet = drafted(DRAFT_PICKS)
  const ladder = [
    match.gauntletRival,
    ...gauntlet.ladder.filter((id) => id !== match.gauntletRival).slice(0, gauntlet.ladder.length - 1),
  ]
  return { ...NEW_DUEL_PROGRESS, gauntlet: { ...gauntlet, ladder, stage: { kind: 'duel', match } } }
}

/** The fullest table there is: a rival's rule and greeting, two boons and the mulligan. */
export function crowdedBout(): Match {
  const duel = crowdedDuel({ rules: ['hot-suppers', 'last-words'] }, { rules: [BEADLE.rule.id] })
  return matchOf(withMulligan(duel), { gauntletRival: BEADLE.id })
}

/** Between two players, with a turn of the second's to tell of. */
export function sharedMatch(): Match {
  const log = [
    'Player 2 plays Comet Hound in lane 1.',
    'Comet Hound deals 3 to Player 1. Belfry Swift deals 2 to Player 1.',
    'Player 1’s turn.',
  ].map((text) => ({ own: false, round: 7, card: null, text }))
  return matchOf(withMulligan(crowdedDuel()), { level: null, log })
}

/** The lesson with the most to say, which leaves the table least room. */
export const WORDY_LESSON: Puzzle = required(
  catalogue.puzzles
    .filter(({ grade }) => grade === 'lesson')
    .toSorted((a, b) => b.text.length - a.text.length)[0],
  'lesson',
)
