import { DUEL_BOTS, playDuel, type DuelBotName } from '../../bots/duel'
import { randomContender, wildContender } from '../../bots/duel/contenders'
import {
  rivalOf,
  SIDES,
  startMatch,
  type Contender,
  type DuelCatalogue,
  type DuelCommand,
  type ReadyDeck,
  type Side,
} from '../../engine/duel'
import { rollsOf } from '../../engine/shared/stream'
import { tapeFrom } from '../../profile/recording/moves'
import { duelRules } from '../../profile/recording/rules'
import { commandLine } from './command-line'
import { digestOf, seedOfGame, tallyGames, type Games } from './games'
import { keepRecording } from './record'
import { count, countGame, emptyTally, noteFault, type Tally } from './tally'

/** `random` is any legal deck under any hero, `wild` adds a rule to each side, and `gauntlet` plays whole Gauntlets. */
export const DECK_SOURCES = ['ready', 'random', 'wild', 'gauntlet'] as const

export interface DuelSimSetup {
  readonly seed: string
  readonly bot: DuelBotName
  readonly rival: DuelBotName
  readonly deckSource: (typeof DECK_SOURCES)[number]
  /** That of the first game. Each later game takes the next. */
  readonly pairing: number
  readonly maxCommands: number
  /** The folder for a recording of each game. */
  readonly record?: string
}

interface Pairing {
  /** Where `bot` sits. */
  readonly side: Side
  readonly decks: readonly [ReadyDeck, ReadyDeck]
}

/** Every deck against every other, with the bot on each side in turn. They go in rounds, in which each deck has each seat once. */
export function pairingsOf({ decks }: DuelCatalogue): Pairing[] {
  return decks.slice(1).flatMap((_, round) =>
    decks.flatMap((first, place) => {
      const second = decks[(place + round + 1) % decks.length] ?? first
      return SIDES.map((side): Pairing => ({ side, decks: [first, second] }))
    }),
  )
}

function contendersOf(
  catalogue: DuelCatalogue,
  { deckSource }: DuelSimSetup,
  { decks }: Pairing,
  seed: string,
): readonly [Contender, Contender] {
  if (deckSource === 'ready') return decks
  const roll = rollsOf(seed, 'sim decks')
  const contender = deckSource === 'wild' ? wildContender : randomContender
  return [contender(catalogue, roll), contender(catalogue, roll)]
}

function playGame(catalogue: DuelCatalogue, setup: DuelSimSetup, game: number): Tally {
  const pairings = pairingsOf(catalogue)
  const number = (setup.pairing + game) % pairings.length
  const pairing = pairings[number]
  if (pairing === undefined) throw new RangeError('A duel needs two ready decks.')
  const { side, decks } = pairing
  const seed = seedOfGame(setup.seed, game)
  const [bot, rival] = [DUEL_BOTS[setup.bot], DUEL_BOTS[setup.rival]]
  const contenders = contendersOf(catalogue, setup, pairing, seed)
  const sides = { own: contenders[side], rival: contenders[rivalOf(side)] }
  const match = startMatch(catalogue, { seed, level: setup.rival, ...sides }, side)
  const moves: DuelCommand[] = []
  const { duel, commands, fault } = playDuel(
    catalogue,
    match.duel,
    side === 0 ? [bot, rival] : [rival, bot],
    {
      commandLimit: setup.maxCommands,
      onStep: ({ command }) => moves.push(command),
    },
  )
  const recorded = keepRecording(setup.record, `${game + 1}-${setup.bot}`, { mode: 'duel', fault }, () =>
    tapeFrom(duelRules(catalogue), match, moves),
  )
  const tally = { ...emptyTally(), games: 1, commands, digest: digestOf([game, commands, duel]) }
  if (fault !== null) {
    const replay = commandLine({ ...setup, games: 1, seed, pairing: number })
    noteFault(tally, {
      game,
      seed,
      commands,
      ...fault,
      detail: `Pairing ${number}. ${fault.detail}`,
      replay,
      ...recorded,
    })
  }
  if (duel.result === null) return tally
  const { winner } = duel.result
  count(tally.sideWins, winner)
  count(tally.turns, duel.turn)
  for (const seat of SIDES) {
    const { hero } = contenders[seat]
    if (setup.deckSource === 'ready') countGame(tally.duelDecks, decks[seat].id, seat === winner)
    if (hero !== undefined) countGame(tally.duelHeroes, hero, seat === winner)
  }
  count(tally.endings, duel.result.reason)
  return { ...tally, wins: Number(winner === side) }
}

export function playDuels(catalogue: DuelCatalogue, batch: DuelSimSetup & Games): Tally {
  return tallyGames(batch, (game) => playGame(catalogue, batch, game))
}
