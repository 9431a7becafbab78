import { DUEL_BOTS, playDuel, type DuelBotName } from '../../bots/duel'
import { SIDES, startDuel, type DuelCatalogue, type ReadyDeck, type Side } from '../../engine/duel'
import { commandLine } from './command-line'
import { digestOf, seedOfGame, tallyGames, type Games } from './games'
import { count, emptyTally, noteFault, type Tally } from './tally'

export interface DuelSimSetup {
  readonly seed: string
  readonly bot: DuelBotName
  readonly rival: DuelBotName
  /** That of the first game. Each later game takes the next. */
  readonly pairing: number
  readonly maxCommands: number
}

interface Pairing {
  /** Where `bot` sits. */
  readonly side: Side
  readonly decks: readonly [ReadyDeck, ReadyDeck]
}

/** Every deck against every other, in both orders, with the bot on each side in turn. */
export function pairingsOf({ decks }: DuelCatalogue): Pairing[] {
  return decks.flatMap((first) =>
    decks
      .filter((second) => second !== first)
      .flatMap((second) => SIDES.map((side): Pairing => ({ side, decks: [first, second] }))),
  )
}

function playGame(catalogue: DuelCatalogue, setup: DuelSimSetup, game: number): Tally {
  const pairings = pairingsOf(catalogue)
  const number = (setup.pairing + game) % pairings.length
  const pairing = pairings[number]
  if (pairing === undefined) throw new RangeError('A duel needs two ready decks.')
  const { side, decks } = pairing
  const seed = seedOfGame(setup.seed, game)
  const [bot, rival] = [DUEL_BOTS[setup.bot], DUEL_BOTS[setup.rival]]
  const start = startDuel(catalogue, { seed, decks: [decks[0].cards, decks[1].cards] })
  const { duel, commands, fault } = playDuel(catalogue, start, side === 0 ? [bot, rival] : [rival, bot], {
    commandLimit: setup.maxCommands,
  })
  const tally = { ...emptyTally(), games: 1, commands, digest: digestOf([game, commands, duel]) }
  if (fault !== null) {
    const replay = commandLine({ ...setup, games: 1, seed, pairing: number })
    noteFault(tally, { game, seed, commands, ...fault, detail: `Pairing ${number}. ${fault.detail}`, replay })
  }
  if (duel.result === null) return tally
  const { winner } = duel.result
  count(tally.sideWins, winner)
  count(tally.turns, duel.turn)
  count(tally.deckWins, decks[winner].id)
  for (const { id } of decks) count(tally.deckGames, id)
  return { ...tally, wins: Number(winner === side) }
}

export function playDuels(catalogue: DuelCatalogue, batch: DuelSimSetup & Games): Tally {
  return tallyGames(batch, (game) => playGame(catalogue, batch, game))
}
