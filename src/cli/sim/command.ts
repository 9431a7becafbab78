import { availableParallelism } from 'node:os'
import { Argument, Option, type Command } from 'commander'
import { BOTS, COMMAND_LIMIT } from '../../bots'
import { catalogue } from '../../content'
import { InputError } from '../errors'
import { formatJson } from '../format'
import { DEFAULT_SEED, seedText, wholeNumber } from '../options'
import { simulate, type Simulation } from './pool'
import { progressBar } from './progress'
import { formatFaults, formatSummary } from './report'
import { summarise } from './summary'

const DEFAULT_GAMES = 100
const MOST_GAMES = 100_000_000
const MOST_WORKERS = 64
const MOST_COMMANDS = 1_000_000

async function runSimulation({ json, ...simulation }: Simulation & { json?: true }): Promise<void> {
  const began = performance.now()
  const progress = progressBar(process.stderr, simulation.games)
  const tally = await simulate(simulation, progress.show).finally(progress.clear)
  const summary = summarise(simulation, tally, (performance.now() - began) / 1000)
  console.log(json ? formatJson(summary) : formatSummary(summary))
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
    .addArgument(new Argument('<mode>', 'the game to play').choices(['climb']))
    .option('--games <N>', 'how many games', wholeNumber(1, MOST_GAMES), DEFAULT_GAMES)
    .option('--seed <S>', 'any text of up to 64 characters', seedText, DEFAULT_SEED)
    .addOption(new Option('--bot <BOT>', 'who plays').choices(Object.keys(BOTS)).default('greedy'))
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
    .action((_mode: string, options: Simulation) => runSimulation(options))
  const flags = sim.options.map((option) => `[${option.flags}]`)
  sim.showHelpAfterError(`Usage: halofall sim climb ${flags.join(' ')}`)
}
