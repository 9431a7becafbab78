// Filming by the frame: the page's timers and animations stand still between two pictures, however long one takes.
import type { Page } from 'playwright'

/** The page's clock must have been installed before it loaded. */
export async function stopTime(page: Page): Promise<void> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000)
  await moveAnimations(page, 0)
}

/** Moves on those that were held, and holds those that have begun since. */
function moveAnimations(page: Page, milliseconds: number): Promise<void> {
  return page.evaluate((passed) => {
    for (const animation of document.getAnimations()) {
      if (animation.playState === 'finished') continue
      const isNew = animation.playState !== 'paused'
      const { endTime = Infinity } = animation.effect?.getComputedTiming() ?? {}
      const time = isNew ? 0 : Number(animation.currentTime) + passed
      animation.pause()
      if (time >= Number(endTime)) animation.finish()
      else if (!isNew || endTime !== Infinity) animation.currentTime = time
    }
  }, milliseconds)
}

export async function passTime(page: Page, milliseconds: number): Promise<void> {
  await moveAnimations(page, 0)
  await page.clock.runFor(milliseconds)
  await moveAnimations(page, milliseconds)
}

/** Plays the hand from the left by its keys, at a quick player's pace, and calls back for each frame. */
export async function filmTurn(
  page: Page,
  { cards, frameMs }: { cards: number; frameMs: number },
  onFrame: () => Promise<unknown>,
): Promise<void> {
  async function wait(milliseconds: number): Promise<void> {
    for (let passed = 0; passed < milliseconds; passed += frameMs) {
      await passTime(page, frameMs)
      await onFrame()
    }
  }
  await stopTime(page)
  await wait(300)
  for (let card = 0; card < cards; card++) {
    await page.keyboard.press('1')
    await wait(200)
    await page.keyboard.press('Enter')
    // The keyboard's focus ring would hop about the picture.
    await page.evaluate(() => {
      document.documentElement.removeAttribute('data-keyboard')
      document.querySelector<HTMLElement>('main')?.focus()
    })
    do await wait(frameMs)
    while (await page.locator('[data-playing]').count())
    await wait(card === cards - 1 ? 500 : 250)
  }
}
