import { chooseDuelCommand, greedy } from '../../src/bots/duel'
import {
  type DuelCommand,
  viewOf,
  type Duel,
  type DuelRival,
  gauntletRivalOf,
  heroOf,
  type Match,
  startMatch,
} from '../../src/engine/duel'
import { catalogue, type CellProps, table } from './duel'
import { required } from './game'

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
