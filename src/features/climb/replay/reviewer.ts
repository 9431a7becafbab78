import type { ReviewedStep } from '../../../bots/climb/review/finding'
import type { Catalogue, Content } from '../../../engine/climb'

export interface ReviewJob {
  readonly content: Content
  readonly steps: readonly ReviewedStep[]
}

/** A catalogue's registries hold functions, which cannot be posted, so the worker indexes their lists again. */
function contentOf(catalogue: Catalogue): Content {
  const lists = Object.entries(catalogue).map(([name, part]: [string, unknown]) => [
    name,
    typeof part === 'object' && part !== null && 'all' in part ? part.all : part,
  ])
  const acts = catalogue.acts.all.filter((act) => act !== catalogue.summit?.act)
  return { ...(Object.fromEntries(lists) as Content), acts }
}

export function startReview(catalogue: Catalogue, steps: readonly ReviewedStep[]): Worker {
  const worker = new Worker(new URL('./review-worker.ts', import.meta.url), { type: 'module' })
  const job: ReviewJob = {
    content: contentOf(catalogue),
    steps: steps.map((step) => ({ ...step, events: [] })),
  }
  worker.postMessage(job)
  return worker
}
