import { availableParallelism } from 'node:os'
import { basename } from 'node:path'
import { Argument, type Command, InvalidArgumentError, Option } from 'commander'
import { type BotName, BOTS, COMMAND_LIMIT, OFFER_KINDS, type OfferKind } from '../bots/climb'
import { DUEL_BOTS, type DuelBotName } from '../bots/duel'
import { catalogue } from '../content'
import { duelCatalogue } from '../content/duel'
import { clashAmong, highestLevel, type Registry, variantOf, variantSourcesOf } from '../engine/climb'
import { describeClash } from '../text/climb/twists'
import { checkWritable, writeReport } from './report/file'
import { InputError } from './shared/errors'
import { formatJson } from './shared/format'
import { DEFAULT_SEED, nonEmpty, seedText, wholeNumber } from './shared/options'
import { ALL, type ClimbSetup } from './sim/climb'
import { summarise, type Summary } from './sim/climb-summary'
import { commandLine, optionWith } from './sim/command-line'
import { DECK_SOURCES, type DuelSimSetup, pairingsOf } from './sim/duel'
import { type DuelSummary, summariseDuels } from './sim/duel-summary'
import { simulate, type Simulation } from './sim/pool'
import { progressBar } from './sim/progress'
import { blameFolder, prepareFolder, withRecordings } from './sim/record'
import { formatDuelSummary, formatFaults, formatSummary } from './sim/report'

const DEFAULT_GAMES = 100
const MOST_GAMES = 100_000_000
const MOST_WORKERS = 64
const MOST_COMMANDS = 1_000_000

type Mode = 'climb' | 'duel'

interface Options {
  readonly games: number
  readonly seed: string
  readonly bot: string
  readonly rival: DuelBotName
  readonly pairing: number
  readonly decks: DuelSimSetup['deckSource']
  readonly workers: number
  readonly hero: string
  readonly level: ClimbSetup['level']
  readonly archetype?: string
  readonly always?: OfferKind
  readonly modifier?: readonly string[]
  readonly challenge?: string
  readonly start?: string
  readonly summit?: true
  readonly maxCommands: number
  readonly report?: string
  readonly record?: string
  readonly json?: true
}

const FOREIGN_OPTIONS = {
  climb: ['rival', 'pairing', 'decks'],
  duel: ['hero', 'level', 'archetype', 'always', 'modifier', 'challenge', 'start', 'summit'],
} as const

const idsIn = ({ all }: Registry<{ readonly id: string }>): string[] => all.map(({ id }) => id)

function botsOf(sim: Command, list: string): BotName[] {
  const known = Object.keys(BOTS) as BotName[]
  const names = list === ALL ? known : list.split(',')
  if (!names.every((name) => Object.hasOwn(BOTS, name))) {
    sim.error(`error: the Climb's bots are ${known.join(', ')}; name one, several with commas, or ${ALL}`)
  }
  return known.filter((name) => names.includes(name))
}

/** An archetype, a challenge and a start each belong to one hero, who then need not be named. */
function heroOf(sim: Command, { hero, archetype, challenge, start }: Options): string {
  const owners = {
    archetype: catalogue.heroes.all.find(({ archetypes }) => archetypes.some(({ id }) => id === archetype))
      ?.id,
    challenge: challenge && catalogue.challenges.get(challenge).hero,
    start: start && catalogue.starts.get(start).hero,
  }
  let settled = sim.getOptionValueSource('hero') === 'cli' ? hero : undefined
  for (const [what, owner] of Object.entries(owners)) {
    settled ??= owner
    if (owner !== undefined && owner !== settled)
      sim.error(`error: that ${what} belongs to the hero ${owner}`)
  }
  return settled ?? hero
}

function addModifier(id: string, earlier: readonly string[] = []): string[] {
  if (!catalogue.modifiers.has(id))
    throw new InvalidArgumentError(`Allowed choices are ${idsIn(catalogue.modifiers).join(', ')}.`)
  return [...new Set([...earlier, id])]
}

function climbOf(sim: Command, options: Options): Simulation {
  const { games, workers, seed, bot, hero, level, archetype = null, always = null, maxCommands } = options
  const { modifier: modifiers, challenge, start, summit } = options
  const variants = { modifiers, challenge, start, summit }
  const climb = { games, workers, seed, bots: botsOf(sim, bot), hero, level, archetype, always, maxCommands }
  const clash = clashAmong(variantSourcesOf(variants).map((source) => variantOf(catalogue, source)))
  if (clash) sim.error(`error: ${describeClash(clash)}`)
  if (archetype !== null && bot !== 'search') sim.error("error: '--archetype' needs '--bot search'")
  return { ...climb, ...variants, hero: heroOf(sim, options) }
}

const duels = (bot: string): bot is DuelBotName => Object.hasOwn(DUEL_BOTS, bot)

function simulationOf(sim: Command, mode: Mode, options: Options): Simulation {
  const { games, seed, bot, rival, pairing, decks: deckSource, workers, maxCommands } = options
  const stray = FOREIGN_OPTIONS[mode].find((name) => sim.getOptionValueSource(name) === 'cli')
  if (stray !== undefined) sim.error(`error: sim ${mode} has no option '--${stray}'`)
  if (mode === 'climb') return climbOf(sim, options)
  if (!duels(bot)) sim.error(`error: a duel takes one bot of ${Object.keys(DUEL_BOTS).join(', ')}`)
  const idle = ['rival', 'pairing', 'record'].find((name) => sim.getOptionValueSource(name) === 'cli')
  if (deckSource === 'gauntlet' && idle) sim.error(`error: '--decks gauntlet' has no option '--${idle}'`)
  return { games, workers, seed, bot, rival, pairing, deckSource, maxCommands }
}

function levelOrAll(text: string): ClimbSetup['level'] {
  const highest = highestLevel(catalogue)
  if (text === ALL) return ALL
  if (/^\d+$/.test(text) && Number(text) <= highest) return Number(text)
  throw new InvalidArgumentError(`Expected a whole number from 0 to ${highest}, or ${ALL}.`)
}

async function saveReport(
  path: string,
  simulation: Simulation,
  summary: Summary | DuelSummary,
): Promise<void> {
  // The charting library takes a while to load, so only a report waits for it.
  const { reportPage } = await import('./report/page')
  const command = `${commandLine(simulation)} ${optionWith('--report', basename(path))}`
  await writeReport(path, reportPage(summary, command))
}

async function runSimulation(simulation: Simulation, { json, report, record }: Options): Promise<void> {
  if (report !== undefined) await checkWritable(report)
  if (record !== undefined) await prepareFolder(record)
  const began = performance.now()
  const progress = progressBar(
    process.stderr,
    simulation.games * ('bots' in simulation ? simulation.bots.length : 1),
  )
  const played = await simulate({ ...simulation, record }, progress.show)
    .catch(blameFolder)
    .finally(progress.clear)
  const tally = { ...played, faults: withRecordings(played.faults) }
  const seconds = (performance.now() - began) / 1000
  const summary: Summary | DuelSummary =
    'rival' in simulation
      ? summariseDuels(simulation, tally, seconds)
      : summarise(catalogue, simulation, tally, seconds)
  try {
    // First, because a failure to print ends the command.
    if (report !== undefined) await saveReport(report, simulation, summary)
  } finally {
    if (json) console.log(formatJson(summary))
    else console.log('rival' in summary ? formatDuelSummary(summary) : formatSummary(summary))
  }
  const faults = formatFaults(summary)
  if (faults !== null) throw new InputError(faults)
}

export function registerSim(program: Command): void {
  const heroes = idsIn(catalogue.heroes)
  const archetypes = catalogue.heroes.all.flatMap((hero) => hero.archetypes.map(({ id }) => id))
  const cores = Math.min(MOST_WORKERS, availableParallelism())
  const sim = program
    .command('sim')
    .summary('play whole games with bots')
    .description('Play whole games with a bot, and report how they went.')
    .addArgument(new Argument('<mode>', 'the game to play').choices(['climb', 'duel']))
    .option('--games <N>', 'how many games each bot plays', wholeNumber(1, MOST_GAMES), DEFAULT_GAMES)
    .option('--seed <S>', 'any text of up to 64 characters', seedText, DEFAULT_SEED)
    .option(
      '--bot <BOT>',
      `who plays: ${Object.keys(BOTS).join(', ')}; for the Climb also a comma list, or all; for a duel also expert`,
      'greedy',
    )
    .addOption(new Option('--rival <BOT>', 'whom it duels').choices(Object.keys(DUEL_BOTS)).default('greedy'))
    .option(
      '--pairing <N>',
      'the seats and decks of the first duel',
      wholeNumber(0, pairingsOf(duelCatalogue).length - 1),
      0,
    )
    .addOption(
      new Option('--decks <KIND>', 'where a duel’s decks come from').choices(DECK_SOURCES).default('ready'),
    )
    .option('--workers <N>', 'how many threads', wholeNumber(1, MOST_WORKERS), cores)
    .addOption(new Option('--hero <ID>', 'who climbs').choices([...heroes, ALL]).default(heroes[0]))
    .option('--level <N>', `the hardships added, from 0 to ${highestLevel(catalogue)}, or all`, levelOrAll, 0)
    .addOption(new Option('--archetype <ID>', 'what the search bot must draft').choices(archetypes))
    .addOption(
      new Option('--always <OFFER>', 'what bots must take after a normal battle').choices(OFFER_KINDS),
    )
    .option('--modifier <ID>', 'a modifier of every run; may be repeated', addModifier)
    .addOption(new Option('--challenge <ID>', 'the challenge to play').choices(idsIn(catalogue.challenges)))
    .addOption(new Option('--start <ID>', 'another start for the hero').choices(idsIn(catalogue.starts)))
    .option('--summit', 'make the offerings, and go on to the summit')
    .option(
      '--max-commands <N>',
      'a game that needs more is unfinished',
      wholeNumber(1, MOST_COMMANDS),
      COMMAND_LIMIT,
    )
    .option('--report <F.html>', 'also write a page with charts', nonEmpty)
    .option('--record <DIR>', 'write a recording of each game in that folder', nonEmpty)
    .option('--json', 'print one JSON object')
    .action((mode: Mode, options: Options, command: Command) =>
      runSimulation(simulationOf(command, mode, options), options),
    )
  const flags = sim.options.map((option) => `[${option.flags}]`)
  sim.showHelpAfterError(`Usage: halofall sim climb|duel ${flags.join(' ')}`)
}
