/** The built files that a measure may drive. */
export interface Builds {
  /** The `halofall` command's script. */
  readonly command: string
  /** The address of the bundled `workloads.ts`. */
  readonly workloads: string
  /** The folder of the built `page/`. */
  readonly page: string
}

export interface Measure {
  readonly id: string
  readonly title: string
  readonly unit: string
  readonly target: { readonly atLeast: number } | { readonly atMost: number }
  /** Takes one reading. */
  readonly sample: (builds: Builds) => number | Promise<number>
}

export interface Result extends Omit<Measure, 'sample'> {
  readonly median: number
  readonly least: number
  readonly most: number
  readonly samples: readonly number[]
}

export function medianOf(samples: readonly number[]): number {
  const sorted = samples.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2
}

export async function take(
  { sample, ...measure }: Measure,
  builds: Builds,
  repeats: number,
): Promise<Result> {
  const samples: number[] = []
  while (samples.length < repeats) samples.push(await sample(builds))
  return {
    ...measure,
    median: medianOf(samples),
    least: Math.min(...samples),
    most: Math.max(...samples),
    samples,
  }
}
