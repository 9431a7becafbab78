import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from 'playwright'

export interface TraceEvent {
  readonly name: string
  /** In microseconds. */
  readonly ts: number
  readonly args?: { readonly data?: { readonly message?: string } }
}

/** With this set, traces are kept in that folder, and say what made each layout necessary. */
const KEEP_IN = process.env.HALOFALL_TRACES

const CATEGORIES = ['devtools.timeline']
const CAUSES = ['', '.invalidationTracking', '.stack'].map(
  (part) => `disabled-by-default-devtools.timeline${part}`,
)

/** What the page's main thread did meanwhile. */
export async function traced(page: Page, name: string, act: () => Promise<unknown>): Promise<TraceEvent[]> {
  const browser = page.context().browser()
  if (browser === null) throw new Error('The page has no browser.')
  await browser.startTracing(page, { categories: KEEP_IN ? [...CATEGORIES, ...CAUSES] : CATEGORIES })
  await act()
  const text = (await browser.stopTracing()).toString()
  if (KEEP_IN) {
    mkdirSync(KEEP_IN, { recursive: true })
    writeFileSync(join(KEEP_IN, `${name}.json`), text)
  }
  return (JSON.parse(text) as { traceEvents: TraceEvent[] }).traceEvents.sort((a, b) => a.ts - b.ts)
}

export function countOf(events: readonly TraceEvent[], wanted: string): number {
  return events.filter(({ name }) => name === wanted).length
}
