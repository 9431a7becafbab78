import { createHash } from 'node:crypto'
import { playRun, type Bot, type BotName, type Fault, type PlayedRun, type PlayStep } from '../../bots'
import { endingOf, startRun, type Catalogue } from '../../engine'
import { addTally, count, emptyTally, type Tally } from './tally'

export interface ClimbSetup {
  readonly seed: string
  readonly bot: BotName
  readonly hero: string
  readonly maxCommands: number
}

/** The games numbered from `first` up to, but without, `end`. */
export interface Batch extends ClimbSetup {
  readonly first: number
  readonly end: number
}

/** `run` is null if the game could not even be set up. */
type PlayedGame = PlayedRun | { readonly run: null; readonly commands: 0; readonly fault: Fault }

function sha256(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex')
}

/** The first game takes the seed as it is, so that `--games 1` with any game's seed replays that game. */
export function seedOfGame(seed: string, game: number): string {
  return game === 0 ? seed : sha256([seed, game]).slice(0, 16)
}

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
  if (fault !== null) {
    count(tally.faultCounts, fault.kind)
    tally.faults.push({ game, seed, commands, ...fault })
  }
  const digest = BigInt(`0x${sha256([game, commands, run])}`)
  return { ...tally, games: 1, wins: ending?.result === 'won' ? 1 : 0, commands, digest }
}

export function playBatch(catalogue: Catalogue, bot: Bot, batch: Batch): Tally {
  const tally = emptyTally()
  for (let game = batch.first; game < batch.end; game++)
    addTally(tally, playGame(catalogue, bot, batch, game))
  return tally
}
