import { expect, type Page } from '@playwright/test'

/** Runs in the page. Gives the reading as soon as it is the one expected, or the last one when time is up. */
async function readUntil(read: () => unknown, expected: unknown, timeout: number): Promise<unknown> {
  const textOf = (whole: unknown) =>
    JSON.stringify(whole, (_, part) => (part?.constructor === Object ? Object.entries(part).sort() : part))
  const deadline = performance.now() + timeout
  for (;;) {
    const reading = read()
    if (textOf(reading) === textOf(expected) || performance.now() > deadline) return reading
    await new Promise((resolve) => setTimeout(resolve, 20))
  }
}

/**
 * `expect.poll` for a check that follows every move of a game: the waiting is done in the page, where a try
 * costs next to nothing. The page's clock must be running.
 */
export async function expectReading<Reading>(
  page: Page,
  read: () => Reading,
  expected: Reading,
  { message, timeout = 40_000 }: { message?: string; timeout?: number } = {},
): Promise<void> {
  const reading = await page.evaluate(`(${readUntil})(${read}, ${JSON.stringify(expected)}, ${timeout})`)
  expect(reading, message).toEqual(expected)
}

/** Stops the page's timers, after firing those that are pending. `page.clock` must be installed. */
export async function holdTime(page: Page): Promise<void> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 600_000)
}
