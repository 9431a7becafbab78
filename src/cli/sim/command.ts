import { availableParallelism } from 'node:os'
import { Argument, Option, type Command } from 'commander'
import { BOTS, COMMAND_LIMIT, type BotName } from '../../bots'
import { DUEL_BOTS, type DuelBotName } from '../../bots/duel'
import { catalogue } from '../../content'
import { duelCatalogue } from '../../content/duel'
import { InputError } from '../errors'
import { formatJson } from '../format'
import { DEFAULT_SEED, seedText, wholeNumber } from '../options'
import { pairingsOf } from './duel'
import { summariseDuels, type DuelSummary } from './duel-summary'
import { simulate, type Simulation } from './pool'
import { progressBar } from './progress'
import { formatDuelSummary, formatFaults, formatSummary } from './report'
import { summarise, type Summary } from './summary'

const DEFAULT_GAMES = 100
const MOST_GAMES = 100_000_000
const MOST_WORKERS = 64
const MOST_COMMANDS = 1_000_000

type Mode = 'climb' | 'duel'

interface Options {
  readonly games: number
  readonly seed: string
  readonly bot: DuelBotName
  readonly rival: DuelBotName
  readonly pairing: number
  readonly workers: number
  readonly hero: string
  readonly maxCommands: number
  readonly json?: true
}

const FOREIGN_OPTIONS = { climb: ['rival', 'pairing'], duel: ['hero', 'level'] } as const

const climbs = (bot: string): bot is BotName => Object.hasOwn(BOTS, bot)

function simulationOf(sim: Command, mode: Mode, options: Options): Simulation {
  const { games, seed, bot, rival, pairing, workers, hero, maxCommands } = options
  const stray = FOREIGN_OPTIONS[mode].find((name) => sim.getOptionValueSource(name) === 'cli')
  if (stray !== undefined) sim.error(`error: sim ${mode} has no option '--${stray}'`)
  if (mode === 'duel') return { games, workers, seed, bot, rival, pairing, maxCommands }
  if (!climbs(bot)) sim.error(`error: the Climb's bots are ${Object.keys(BOTS).join(', ')}`)
  return { games, workers, seed, bot, hero, maxCommands }
}

async function runSimulation(simulation: Simulation, json: boolean): Promise<void> {
  const began = performance.now()
  const progress = progressBar(process.stderr, simulation.games)
  const tally = await simulate(simulation, progress.show).finally(progress.clear)
  const seconds = (performance.now() - began) / 1000
  const summary: Summary | DuelSummary =
    'rival' in simulation ? summariseDuels(simulation, tally, seconds) : summarise(simulation, tally, seconds)
  if (json) console.log(formatJson(summary))
  else console.log('rival' in summary ? formatDuelSummary(summary) : formatSummary(summary))
  const faults = formatFaults(summary)
  if (faults !== null) throw new InputError(faults)
}

export function registerSim(program: Command): void {
  const heroes = catalogue.heroes.all.map(({ id }) => id)
  const cores = Math.min(MOST_WORKERS, availableParallelism())
  const sim = program
    .command('sim')
    .summary('play whole games with bots')
    .description('Play whole games with a bot, and report how they went.')
    .addArgument(new Argument('<mode>', 'the game to play').choices(['climb', 'duel']))
    .option('--games <N>', 'how many games', wholeNumber(1, MOST_GAMES), DEFAULT_GAMES)
    .option('--seed <S>', 'any text of up to 64 characters', seedText, DEFAULT_SEED)
    .addOption(
      new Option('--bot <BOT>', 'who plays; search only duels')
        .choices(Object.keys(DUEL_BOTS))
        .default('greedy'),
    )
    .addOption(new Option('--rival <BOT>', 'whom it duels').choices(Object.keys(DUEL_BOTS)).default('greedy'))
    .option(
      '--pairing <N>',
      'the seats and decks of the first duel',
      wholeNumber(0, pairingsOf(duelCatalogue).length - 1),
      0,
    )
    .option('--workers <N>', 'how many threads', wholeNumber(1, MOST_WORKERS), cores)
    .addOption(new Option('--hero <ID>', 'who climbs').choices(heroes).default(heroes[0]))
    .addOption(new Option('--level <N>', 'the hardships added; 0 is none').choices(['0']))
    .option(
      '--max-commands <N>',
      'a game that needs more is unfinished',
      wholeNumber(1, MOST_COMMANDS),
      COMMAND_LIMIT,
    )
    .option('--json', 'print one JSON object')
    .action((mode: Mode, options: Options, command: Command) =>
      runSimulation(simulationOf(command, mode, options), options.json === true),
    )
  const flags = sim.options.map((option) => `[${option.flags}]`)
  sim.showHelpAfterError(`Usage: halofall sim climb|duel ${flags.join(' ')}`)
}
