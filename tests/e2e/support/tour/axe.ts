import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Page } from '@playwright/test'

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js')

/** One line for each rule that is broken. Every rule that axe runs by default is run. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  // Loading axe costs more than running it, so a page loads it once.
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(`${readFileSync(AXE, 'utf8')};0`)
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'] })
    return violations.map(({ id, nodes }) => `axe ${id}: ${nodes.map(({ target }) => target).join(' | ')}`)
  })
}
