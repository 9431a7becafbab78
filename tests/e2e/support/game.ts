import { expect, test as base } from '@playwright/test'
import { skipDrawing, takePicture } from './drawing'
import { Player } from './player'
import { practice, type Table } from './practice'
import { sitDown } from './storage'

export { expect }

/** A player who can also start from a save. */
export class Game extends Player {
  /** A practice battle against those enemies, with that hand. A save is twice as quick as playing up to it. */
  async startBattle(enemies: string, hand?: string, table?: Table): Promise<void> {
    await sitDown(this, practice(enemies, hand, table))
  }
}

interface Options {
  expectedErrors: RegExp | null
  sound: boolean
  /** A test that asks what can be seen, colours and opacity included, needs this. */
  drawn: boolean
}

/** Every test with a `game` fails on an error in the page's console, or a request to another host. */
export const test = base.extend<Options & { game: Game }>({
  expectedErrors: [null, { option: true }],
  // Making the music is a fifth of a page's work, so a still page has no Web Audio unless its test asks for it.
  sound: [({ reducedMotion }, use) => use(reducedMotion !== 'reduce'), { option: true }],
  drawn: [false, { option: true }],
  context: async ({ context, drawn }, use, testInfo) => {
    if (!drawn) await skipDrawing(context)
    await use(context)
    if (testInfo.status === testInfo.expectedStatus) return
    for (const [tab, page] of context.pages().entries())
      await takePicture(page, testInfo.outputPath(`tab-${tab + 1}.png`))
  },
  game: async ({ page, baseURL, expectedErrors, sound }, use) => {
    if (!sound) await page.addInitScript(() => delete window.AudioContext)
    const faults: string[] = []
    page.on('pageerror', (error) => faults.push(error.message))
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()))
    page.on('request', (request) => {
      const { origin } = new URL(request.url())
      if (origin !== new URL(baseURL!).origin) faults.push(`A request went to ${request.url()}`)
    })
    await use(new Game(page))
    expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([])
  },
})
