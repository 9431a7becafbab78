import { mkdtempSync, rmSync } from 'node:fs'
import { availableParallelism, cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { Command, Option } from 'commander'
import { formatJson, formatTable } from '../src/cli/format'
import { wholeNumber } from '../src/cli/options'
import { buildInto } from './builds'
import { ENGINE_MEASURES } from './engine'
import { take, type Measure, type Result } from './measure'
import { REFERENCE_MEASURES } from './reference'

const MEASURES: readonly Measure[] = [...ENGINE_MEASURES, ...REFERENCE_MEASURES]

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 }).format

function rowOf({ title, median, least, most, unit, target }: Result): string[] {
  const aim = 'atLeast' in target ? `at least ${figure(target.atLeast)}` : `at most ${figure(target.atMost)}`
  return [title, figure(median), `${figure(least)} to ${figure(most)}`, unit, aim]
}

async function takeAll(measures: readonly Measure[], repeats: number): Promise<Result[]> {
  const folder = mkdtempSync(join(tmpdir(), 'halofall-bench-'))
  try {
    const builds = await buildInto(folder)
    const results: Result[] = []
    for (const measure of measures) {
      console.error(`Measuring: ${measure.title}`)
      results.push(await take(measure, builds, repeats))
    }
    return results
  } finally {
    rmSync(folder, { recursive: true })
  }
}

const { only, repeats, json } = new Command('npm run bench --')
  .addOption(new Option('--only <ID...>', 'take just these measures').choices(MEASURES.map(({ id }) => id)))
  .option('--repeats <N>', 'readings of each measure', wholeNumber(1, 100), 5)
  .option('--json', 'print one JSON object')
  .parse()
  .opts<{ only?: string[]; repeats: number; json?: true }>()

const results = await takeAll(
  MEASURES.filter(({ id }) => only?.includes(id) ?? true),
  repeats,
)
const machine = `${cpus()[0]?.model ?? 'Unknown processor'}, ${availableParallelism()} cores, Node ${process.version}`
console.log(
  json
    ? formatJson({ machine, repeats, results })
    : `${machine}\n\n${formatTable(['Measure', 'Median', 'Spread', 'Unit', 'Target'], results.map(rowOf))}`,
)
