import { mkdtempSync, rmSync } from 'node:fs'
import { availableParallelism, cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { Command, InvalidArgumentError } from 'commander'
import { formatJson, formatTable } from '../../src/cli/shared/format'
import { wholeNumber } from '../../src/cli/shared/options'
import { CAREER_MEASURES } from './measures/career'
import { ENGINE_SPEED } from './measures/engine'
import { FRAME_MEASURES } from './measures/frames'
import { INPUT_MEASURES } from './measures/input'
import { LOADING_MEASURES } from './measures/loading'
import { MEMORY_MEASURES } from './measures/memory'
import { PLAY_WORK } from './measures/play'
import { buildInto } from './rig/builds'
import { type Measure, type Result, take } from './rig/measure'

const MEASURES: readonly Measure[] = [
  ...LOADING_MEASURES,
  PLAY_WORK,
  ...INPUT_MEASURES,
  ...FRAME_MEASURES,
  ENGINE_SPEED,
  ...CAREER_MEASURES,
  ...MEMORY_MEASURES,
]

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 }).format

const HEADING = ['Id', 'Measure', 'Median', 'Spread', '0.1.0', 'Unit', 'Ratio', 'Target', 'Met']

function rowOf(result: Result): string[] {
  const { id, title, median, least, most, samples, unit, target, met, baseline, ratio } = result
  const bound =
    'atLeast' in target ? `at least ${figure(target.atLeast)}` : `at most ${figure(target.atMost)}`
  return [
    id,
    title,
    figure(median),
    samples.length > 1 ? `${figure(least)} to ${figure(most)}` : 'one reading',
    baseline === null ? '' : figure(baseline),
    unit,
    ratio === null ? '' : `${ratio.toFixed(2)}×`,
    target.ofRelease ? `${bound}×` : bound,
    met ? 'yes' : 'NO',
  ]
}

/** A measure that breaks is reported, and does not cost the others their readings. */
async function takeAll(measures: readonly Measure[], repeats?: number): Promise<Result[]> {
  const folder = mkdtempSync(join(tmpdir(), 'halofall-bench-'))
  try {
    const builds = await buildInto(folder)
    const results: Result[] = []
    for (const measure of measures) {
      console.error(`Measuring ${measure.id}`)
      try {
        results.push(await take(measure, builds, repeats))
      } catch (error) {
        console.error(`${measure.id} could not be measured.`, error)
        process.exitCode = 1
      }
    }
    return results
  } finally {
    rmSync(folder, { recursive: true })
  }
}

function withChosen(start: string, chosen: readonly Measure[] = []): Measure[] {
  const matching = MEASURES.filter(({ id }) => id.startsWith(start))
  if (matching.length === 0)
    throw new InvalidArgumentError(`The ids are: ${MEASURES.map(({ id }) => id).join(', ')}.`)
  return [...new Set([...chosen, ...matching])]
}

const { only, repeats, json } = new Command('npm run bench --')
  .option('--only <ID...>', 'take just the measures whose ids start like this', withChosen)
  .option(
    '--repeats <N>',
    'readings of each measure (default: 3, and fewer of the slowest)',
    wholeNumber(1, 100),
  )
  .option('--json', 'print one JSON object')
  .parse()
  .opts<{ only?: Measure[]; repeats?: number; json?: true }>()

const results = await takeAll(only ?? MEASURES, repeats)
const machine = `${cpus()[0]?.model ?? 'Unknown processor'}, ${availableParallelism()} cores, Node ${process.version}`
console.log(
  json ? formatJson({ machine, results }) : `${machine}\n\n${formatTable(HEADING, results.map(rowOf))}`,
)
