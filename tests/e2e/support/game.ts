import { test as base, expect, type Locator, type Page } from '@playwright/test'
import { practice } from './practice'
import { autosaveHolding, openWith } from './storage'

export { expect }

/** The game as a player meets it: by button names and the published data attributes. */
export class Game {
  constructor(readonly page: Page) {}

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true })
  }

  get hand(): Locator {
    return this.page.locator('[data-zone=hand] [data-instance]')
  }

  get enemies(): Locator {
    return this.page.locator('[data-enemy]')
  }

  async count(hud: 'health' | 'gold' | 'items' | 'deck'): Promise<number> {
    return Number(await this.page.locator(`[data-hud=${hud}]`).getAttribute('data-count'))
  }

  /** Waits until a screen, or that screen, takes input. */
  async ready(screen?: string): Promise<void> {
    await this.page.locator(`[data-screen${screen ? `=${screen}` : ''}][data-ready]`).waitFor()
  }

  /** From a fresh page to the map of a new run. */
  async startRun(seed = 'halo'): Promise<void> {
    await this.page.goto(`./?seed=${encodeURIComponent(seed)}`)
    for (const name of ['New run', 'Begin', 'Skip']) await this.button(name).click()
    await this.ready('map')
  }

  /** Types lines into the console, and fails if one is refused. */
  async cheat(...lines: string[]): Promise<void> {
    await this.page.keyboard.press('F1')
    for (const line of lines) {
      await this.page.getByLabel('Command').fill(line)
      await this.page.keyboard.press('Enter')
      await expect(this.page.locator('[data-console] [role=log] p').last()).not.toHaveClass('problem')
    }
    await this.page.keyboard.press('F1')
    await expect(this.page.locator('[data-console]')).toHaveCount(0)
  }

  /** A practice battle against those enemies, with that hand. A save is twice as quick as playing up to it. */
  async startBattle(enemies: string, hand?: string): Promise<void> {
    const saved = practice('halo', [`battle ${enemies}`, ...(hand ? [`hand ${hand}`] : [])])
    await openWith(this, autosaveHolding(saved))
    await this.button('Continue').click()
    await this.ready('battle')
  }
}

/** Every test fails on an error in the page's console, or a request to another host. */
export const test = base.extend<{ game: Game; expectedErrors: RegExp | null }>({
  expectedErrors: [null, { option: true }],
  game: async ({ page, baseURL, expectedErrors }, use) => {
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
