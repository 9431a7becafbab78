import type { Page } from '@playwright/test'
import { expect, test } from './support/game'
import {
  expectAtRest,
  handOf,
  healthOf,
  inspection,
  press,
  selected,
  TEN_CARDS,
  TWO_ENEMIES,
} from './support/table'

/** A press of the key at `code`, on a layout where it types `key`. */
async function pressOnLayout(page: Page, key: string, code: string): Promise<void> {
  const session = await page.context().newCDPSession(page)
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, text: key })
  await session.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code })
  await session.detach()
}

async function hold(page: Page, key: string): Promise<void> {
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key)
  await page.keyboard.up(key)
}

test('a turn is played with arrows, digits, Enter, Space, Z and E', async ({ game, page }) => {
  await game.startBattle(TWO_ENEMIES, TEN_CARDS)
  const hand = await handOf(game)

  await test.step('digits pick, and Escape puts down without pausing', async () => {
    for (const [index, digit] of [...'1234567890'].entries()) {
      await press(page, digit)
      await expect(selected(page)).toHaveAttribute('data-instance', String(hand[index]))
    }
    await press(page, 'Escape')
    await expectAtRest(game, hand)
    await expect(game.hand.last()).toBeFocused()
  })

  await test.step('arrows go round the hand, and then round the targets', async () => {
    for (const [key, index] of [
      ['ArrowRight', 0],
      ['ArrowLeft', 9],
      ['ArrowDown', 0],
      ['ArrowRight', 1],
    ] as const) {
      await press(page, key)
      await expect(game.hand.nth(index)).toBeFocused()
    }
    await press(page, 'Enter')
    for (const index of [0, 1, 0]) {
      await expect(game.enemies.nth(index)).toBeFocused()
      await expect(game.enemies.nth(index)).toHaveAttribute('data-aimed')
      await press(page, 'ArrowRight')
    }
    await press(page, 'Space')
    await expectAtRest(game, hand.toSpliced(1, 1))
    await expect.poll(() => healthOf(game)).toEqual([24, 12])
  })

  await press(page, '2', 'Space', '1', 'Enter')
  await expectAtRest(game, hand.slice(3))
  await expect.poll(() => healthOf(game)).toEqual([18, 12])
  await press(page, 'z', 'z', 'z')
  await expectAtRest(game, hand)
  await press(page, 'e')
  await expect(page.locator('[data-screen][data-ready]')).toHaveAccessibleName('Battle, round 2')

  await press(page, 'Escape')
  await expect(page.locator('[data-pause] kbd')).toContainText([
    '1–9, 0',
    'Arrows',
    'Enter, Space',
    'E',
    'Z',
    'F',
  ])
})

test('a held key acts once', async ({ game, page }) => {
  await game.startBattle('tomb-guardian', 'defend defend defend defend', { energy: 9 })
  const hand = await handOf(game)
  await hold(page, '1')
  await expect(selected(page)).toHaveCount(1)
  await hold(page, 'Enter')
  await expectAtRest(game, hand.slice(1))

  for (const key of ['Enter', 'Space']) {
    await expect(game.hand.first()).toBeFocused()
    await hold(page, key)
    await expect(selected(page)).toHaveCount(1)
    await hold(page, key)
  }
  await expectAtRest(game, hand.slice(3))
  await hold(page, 'z')
  await expectAtRest(game, hand.slice(2))

  const ready = page.locator('[data-screen][data-ready]')
  await page.keyboard.down('e')
  await expect(ready).toHaveAccessibleName('Battle, round 2')
  await hold(page, 'e')
  await expect(ready).toHaveAccessibleName('Battle, round 2')
})

test('the keys work on AZERTY and Cyrillic, and modified keys are the browser’s', async ({ game, page }) => {
  await game.startBattle('tomb-guardian', 'strike defend')
  const hand = await handOf(game)

  await test.step('AZERTY', async () => {
    await pressOnLayout(page, 'é', 'Digit2')
    await press(page, 'Enter')
    await pressOnLayout(page, 'w', 'KeyZ')
    await expectAtRest(game, hand.slice(0, 1))
    await pressOnLayout(page, 'z', 'KeyW')
    await expectAtRest(game, hand)
  })

  await test.step('Ctrl, Alt and Meta', async () => {
    await press(page, 'ArrowRight')
    const taken = await page.evaluateHandle(() => {
      const prevented: boolean[] = []
      addEventListener('keydown', (event) => event.key.length === 1 && prevented.push(event.defaultPrevented))
      return prevented
    })
    await press(page, 'Control+f', 'Control+e', 'Alt+1', 'Meta+z')
    expect(await taken.jsonValue()).toEqual([false, false, false, false])
    await expectAtRest(game, hand)
  })

  await test.step('Cyrillic', async () => {
    await pressOnLayout(page, 'а', 'KeyF')
    await expect(inspection(page)).toBeVisible()
    await pressOnLayout(page, 'А', 'KeyF')
    await press(page, '1', 'Enter')
    await expectAtRest(game, hand.slice(1))
    await pressOnLayout(page, 'я', 'KeyZ')
    await expectAtRest(game, hand)
    await pressOnLayout(page, 'у', 'KeyE')
    await expect(page.locator('[data-screen]')).toHaveAccessibleName('Battle, round 2')
  })
})
