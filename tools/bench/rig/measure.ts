import type { Build, Builds } from './builds'

const USUAL_REPEATS = 3

export interface Measure {
  readonly id: string
  readonly title: string
  readonly unit: string
  /** With `ofRelease`, the bound is a multiple of release 0.1.0's figure. */
  readonly target: ({ readonly atLeast: number } | { readonly atMost: number }) & {
    readonly ofRelease?: true
  }
  /** Release 0.1.0 has no such thing to measure. */
  readonly treeOnly?: true
  /** How many readings to take unless told otherwise: fewer for a measure that is slow or never varies. */
  readonly repeats?: number
  /** Takes one reading. `round` counts from 0. */
  readonly sample: (build: Build, round: number) => Promise<number>
}

export interface Result extends Omit<Measure, 'sample' | 'repeats' | 'treeOnly'> {
  readonly median: number
  readonly least: number
  readonly most: number
  readonly samples: readonly number[]
  /** The release's median. */
  readonly baseline: number | null
  readonly ratio: number | null
  readonly met: boolean
}

export function medianOf(samples: readonly number[]): number {
  const sorted = samples.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2
}

/** The least sample that this share of them does not exceed. */
export function percentileOf(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1] ?? NaN
}

/** For a trial that gives the figures of several measures: it runs once a round and build, for whichever asks first. */
export function shared<Name extends string>(
  trial: (build: Build, round: number) => Promise<Record<Name, number>>,
): (name: Name) => Measure['sample'] {
  const trials = new Map<string, Promise<Record<Name, number>>>()
  return (name) => async (build, round) => {
    const key = `${round} ${build.site}`
    const findings = trials.get(key) ?? trial(build, round)
    trials.set(key, findings)
    return (await findings)[name]
  }
}

/** The two builds take turns, so that whatever else the machine is doing weighs on both. */
export async function take(
  { sample, treeOnly, repeats: usual = USUAL_REPEATS, ...measure }: Measure,
  { tree, release }: Builds,
  repeats = usual,
): Promise<Result> {
  const samples: number[] = []
  const baselines: number[] = []
  for (let round = 0; round < repeats; round++) {
    samples.push(await sample(tree, round))
    if (!treeOnly) baselines.push(await sample(release, round))
  }
  const median = medianOf(samples)
  const baseline = treeOnly ? null : medianOf(baselines)
  const ratio = baseline ? median / baseline : null
  const { target } = measure
  const judged = target.ofRelease ? (ratio ?? NaN) : median
  return {
    ...measure,
    median,
    least: Math.min(...samples),
    most: Math.max(...samples),
    samples,
    baseline,
    ratio,
    met: 'atLeast' in target ? judged >= target.atLeast : judged <= target.atMost,
  }
}
