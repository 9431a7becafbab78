import { expect, type Locator, type Page } from '@playwright/test'

/** The game as a player meets it: by button names and the published data attributes. */
export class Player {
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
    for (const name of ['New run', 'Begin']) await this.button(name).click()
    await this.skipToMap()
  }

  /** From a newcomer's narration, past the tutorial and through the first blessing. */
  async skipToMap(): Promise<void> {
    for (const screen of ['narration', 'battle']) {
      await this.ready(screen)
      await this.button('Skip').click()
    }
    await this.page.locator('[data-blessing]').first().click()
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
}
