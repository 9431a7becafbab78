export interface ReviewProgress<Finding> {
  readonly done: number
  readonly total: number
  /** The turning points so far, in the order of the game. A later one may push an earlier one out. */
  readonly findings: readonly Finding[]
}

/** Does a review's tasks, and yields after each. The last report is the whole review. */
export function* progressThrough<Finding>(
  tasks: readonly (() => Finding | null)[],
  fewOf: (all: readonly Finding[]) => Finding[],
): Generator<ReviewProgress<Finding>> {
  const all: Finding[] = []
  yield { done: 0, total: tasks.length, findings: [] }
  for (const [index, task] of tasks.entries()) {
    const finding = task()
    if (finding) all.push(finding)
    yield { done: index + 1, total: tasks.length, findings: fewOf(all) }
  }
}
