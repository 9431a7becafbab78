import { DUEL_BOTS, type DuelBot, playGauntlet } from '../../bots/duel'
import { type DuelCatalogue, type Match, startGauntlet } from '../../engine/duel'
import { commandLine } from './command-line'
import type { DuelSimSetup } from './duel'
import { digestOf, type Games, seedOfGame, tallyGames } from './games'
import { count, countGame, emptyTally, noteFault, type Tally } from './tally'

function playGame(catalogue: DuelCatalogue, setup: DuelSimSetup, game: number): Tally {
  const seed = seedOfGame(setup.seed, game)
  function botsFor({ seat, level }: Match): readonly [DuelBot, DuelBot] {
    const [bot, rival] = [DUEL_BOTS[setup.bot], DUEL_BOTS[level ?? setup.rival]]
    return seat === 0 ? [bot, rival] : [rival, bot]
  }
  const { gauntlet, commands, fault } = playGauntlet(
    catalogue,
    startGauntlet(catalogue, seed),
    botsFor,
    setup.maxCommands,
  )
  const won = gauntlet.stage.kind === 'ended' && gauntlet.stage.result === 'won'
  const tally = {
    ...emptyTally(),
    games: 1,
    wins: Number(won),
    commands,
    digest: digestOf([game, commands, gauntlet]),
  }
  if (fault !== null)
    noteFault(tally, { game, seed, commands, ...fault, replay: commandLine({ ...setup, games: 1, seed }) })
  if (gauntlet.hero !== null) countGame(tally.duelHeroes, gauntlet.hero, won)
  for (const bout of gauntlet.bouts) {
    countGame(tally.duelRivals, bout.rival, bout.won)
    count(tally.turns, bout.turns)
  }
  return tally
}

/** A game is a whole Gauntlet, in which each rival plays at its own level. */
export function playGauntlets(catalogue: DuelCatalogue, batch: DuelSimSetup & Games): Tally {
  return tallyGames(batch, (game) => playGame(catalogue, batch, game))
}
