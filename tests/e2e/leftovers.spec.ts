import type { CDPSession } from '@playwright/test'
import { expect, test } from './support/game'
import { countLeftovers, leftovers } from './support/leftovers'
import { practice } from './support/practice'
import { sitDown } from './support/storage'
import { press } from './support/table'

test.use({ reducedMotion: 'no-preference', viewport: { width: 844, height: 500 } })

/** Two buses with a send each, the reverb, the sum and the limiter, which last as long as the page. */
const MIXER_NODES = 8

/** Real key presses, sent without waiting for a frame between them. */
async function playInOneBreath(keyboard: CDPSession, cards: number): Promise<void> {
  const play = [
    { key: '1', code: 'Digit1', text: '1' },
    { key: 'Enter', code: 'Enter', text: '\r', windowsVirtualKeyCode: 13 },
  ]
  const keys = Array.from({ length: cards }, () => play).flat()
  await Promise.all(
    keys.flatMap((key) =>
      (['keyDown', 'keyUp'] as const).map((type) =>
        keyboard.send('Input.dispatchKeyEvent', { type, ...key }),
      ),
    ),
  )
}

test('after 200 played cards no effect, animation, timer or audio node is left over', async ({
  game,
  page,
}) => {
  const start = practice(
    'lesser-shade lesser-shade',
    'strike strike+ defend poison-dagger expose inner-focus',
    { energy: 30, healths: [90_000, 90_000] },
  )
  const { battle } = start.run.scene
  // Ten cards a turn and the Energy for them, for twenty turns.
  const modifiers = [
    { stat: 'draw', add: 5 },
    { stat: 'energy', add: 27 },
  ].map((more) => ({ ...more, cause: { kind: 'console' } }))
  const scene = {
    ...start.run.scene,
    battle: { ...battle, hero: { ...battle.hero, armour: 900, modifiers } },
  }
  await countLeftovers(page)
  await sitDown(game, { ...start, run: { ...start.run, scene } }, { musicVolume: 0 })
  await press(page, '1', 'Enter')
  const NOTHING = { effects: 0, passing: 0, timers: 0, frames: 0 }
  await expect.poll(() => page.evaluate(() => window.live.everConnected)).toBeGreaterThan(0)
  await expect.poll(() => leftovers(page)).toMatchObject({ ...NOTHING, audio: MIXER_NODES })
  const { endless } = await leftovers(page)

  const keyboard = await page.context().newCDPSession(page)
  for (let played = 1; played < 200;) {
    const cards = await game.hand.count()
    await playInOneBreath(keyboard, cards)
    await expect(game.hand).toHaveCount(0)
    played += cards
    await press(page, 'e', 'Shift')
    await game.ready('battle')
  }
  expect(await page.evaluate(() => window.live.everConnected)).toBeGreaterThan(200)
  await expect.poll(() => leftovers(page)).toEqual({ ...NOTHING, endless, audio: MIXER_NODES })
})
