import { playRun, type Bot, type BotName, type Fault, type PlayedRun, type PlayStep } from '../../bots'
import { endingOf, startRun, type Catalogue } from '../../engine'
import { digestOf, seedOfGame, tallyGames, type Games } from './games'
import { count, emptyTally, noteFault, type Tally } from './tally'

export interface ClimbSetup {
  readonly seed: string
  readonly bot: BotName
  readonly hero: string
  readonly maxCommands: number
}

export type Batch = ClimbSetup & Games

/** `run` is null if the game could not even be set up. */
type PlayedGame = PlayedRun | { readonly run: null; readonly commands: 0; readonly fault: Fault }

function noteStep(tally: Tally, { before: { scene }, command, after }: PlayStep): void {
  if (command.type === 'claim') count(tally.claims, command.offer)
  if (scene.kind === 'battle' && after.scene.kind !== 'battle') {
    count((tally.rounds[scene.engagement.tier] ??= {}), scene.battle.round)
  }
}

function playFromSeed(
  catalogue: Catalogue,
  bot: Bot,
  { seed, hero, maxCommands }: ClimbSetup,
  tally: Tally,
): PlayedGame {
  try {
    // A bot can read the run's id, so the id must say nothing of the seed.
    const start = startRun(catalogue, { id: 'sim', seed, hero })
    return playRun(catalogue, start, bot, {
      commandLimit: maxCommands,
      onStep: (step) => noteStep(tally, step),
    })
  } catch (error) {
    return { run: null, commands: 0, fault: { kind: 'threw', detail: String(error) } }
  }
}

function playGame(catalogue: Catalogue, bot: Bot, setup: ClimbSetup, game: number): Tally {
  const tally = emptyTally()
  const seed = seedOfGame(setup.seed, game)
  const { run, commands, fault } = playFromSeed(catalogue, bot, { ...setup, seed }, tally)
  const ending = run !== null && fault === null ? endingOf(run) : null
  if (ending?.result === 'lost') count(tally.defeats, ending.enemies.join(' + '))
  if (fault !== null) noteFault(tally, { game, seed, commands, ...fault })
  const digest = digestOf([game, commands, run])
  return { ...tally, games: 1, wins: ending?.result === 'won' ? 1 : 0, commands, digest }
}

export function playBatch(catalogue: Catalogue, bot: Bot, batch: Batch): Tally {
  return tallyGames(batch, (game) => playGame(catalogue, bot, batch, game))
}
