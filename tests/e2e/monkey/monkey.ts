import { expect, type Page } from '@playwright/test'
import { rollsOf } from '../../../src/engine/shared/stream'
import { opened } from '../../storage/playing'
import { Game } from '../support/game'
import { downloadFrom } from '../support/saves'
import { database, openCareer } from '../support/storage'
import { chooseMove } from './moves'
import { look, type Sight } from './sight'
import type { Start } from './starts'

type Counts = Record<string, number>

export interface Tally {
  moves: Counts
  /** Moves made on each screen, with no dialog over it. */
  screens: Counts
  /** Times that the monkey's own moves led to each screen from another of the game, not from a menu. */
  arrivals: Counts
}

/** Waits this long for the game to take input again, before it calls that a dead end. */
const PATIENCE_MS = 30_000
const MENUS = ['nothing', 'loading', 'title', 'library', 'bestiary', 'history']

const count = (counts: Counts, name: string) => (counts[name] = (counts[name] ?? 0) + 1)

/** Plays at random in one tab, and fails at the first sign of trouble. */
export class Monkey {
  readonly trail: string[] = []
  private readonly faults: string[] = []
  private readonly game: Game

  constructor(
    private readonly page: Page,
    private readonly seed: string,
    private readonly tally: Tally,
  ) {
    this.game = new Game(page)
    page.on('pageerror', (error) => this.faults.push(error.stack ?? error.message))
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()))
    // With a listener, no file picker opens.
    page.on('filechooser', () => undefined)
  }

  async begin({ save, path, screen }: Start): Promise<void> {
    if (save === undefined) return void (await this.page.goto(`./?seed=${encodeURIComponent(this.seed)}`))
    await openCareer(this.game, save(this.seed))
    for (const name of path) await this.game.button(name).click()
    await this.game.ready(screen)
  }

  async play(steps: number): Promise<void> {
    let last = 'nothing'
    for (let step = 0; step < steps; step++) {
      // A stream for each step, so that one step which goes differently does not shift all later rolls.
      const roll = rollsOf(this.seed, `step ${step}`)
      // Now and then it does not wait, to land moves in the middle of animations and the other side's turn.
      const sight = step > 0 && roll() < 0.25 ? await this.look() : await this.waitForInput()
      // However short the stretch, it is resized and reloaded.
      const due = step === steps - 4 ? 'resize' : step === steps - 3 ? 'reload' : undefined
      const move = chooseMove({ roll, sight, size: this.page.viewportSize()! }, due)
      this.trail.push(
        `${step}. ${sight.screen}${sight.dialog ? ' (dialog)' : ''}: ${move.kind} ${move.detail}`,
      )
      count(this.tally.moves, move.kind)
      if (!sight.dialog) count(this.tally.screens, sight.screen)
      if (sight.screen !== last && !MENUS.includes(last)) count(this.tally.arrivals, sight.screen)
      last = sight.screen
      await move.make(this.page)
    }
  }

  /** The menus still lead to the title, the export can be read, and the page takes up the autosave again. */
  async expectSaveToOpen(): Promise<void> {
    const { game, page } = this
    await page.setViewportSize({ width: 1280, height: 720 })
    await this.leaveForTitle()
    await game.button('Saves').click()
    const { run } = opened((await downloadFrom(game.button('Export save'))).bytes)
    await page.reload()
    await game.ready('title')
    expect((await database(page))['set-aside'], 'Saves that the game could not read').toEqual({})
    if (run === null || run.scene.kind === 'ended') return
    await game.button('Continue').click()
    await game.ready(run.scene.kind)
    await this.look()
  }

  private async leaveForTitle(): Promise<void> {
    for (let presses = 0; presses < 20; presses++) {
      const { screen, dialog, controls } = await this.waitForInput(({ awaiting }) => !awaiting)
      if (screen === 'title' && !dialog) return
      const exit = controls.find(({ name }) => /to title$|^Title$/.test(name))
      this.trail.push(`leaving ${screen}: ${exit?.name ?? 'Escape'}`)
      await (exit ? this.page.mouse.click(exit.x, exit.y) : this.page.keyboard.press('Escape'))
    }
    throw new Error('A dead end: Escape and the menus do not lead to the title.')
  }

  private async look(): Promise<Sight> {
    const sight = await this.page.evaluate(look)
    const [fault = sight.fault] = this.faults
    if (fault !== null) throw new Error(`The game went wrong: ${fault}`)
    return sight
  }

  private async waitForInput(also: (sight: Sight) => boolean = () => true): Promise<Sight> {
    const deadline = Date.now() + PATIENCE_MS
    for (;;) {
      const sight = await this.look()
      if (sight.ready && sight.controls.length > 0 && also(sight)) return sight
      if (Date.now() > deadline) throw new Error(`A dead end: the ${sight.screen} screen takes no input.`)
      await this.page.waitForTimeout(40)
    }
  }
}
