import type { Page } from '@playwright/test'
import { recordOf } from '../../src/engine'
import { FORMAT, writeSaveFile, type Archive } from '../../src/storage'
import { fixture, opened, snapshotOf } from '../storage/playing'
import { newRun } from '../support/scenario'
import { expect, Game, test } from './support/game'
import {
  autosaved,
  autosaveOf,
  breakableStorage,
  database,
  downloadFrom,
  envelope,
  expectHud,
  expectSaved,
  holdTime,
  openWith,
  pickFile,
  reloadAndContinue,
  resume,
  resumeHeld,
  towardsBoss,
} from './support/storage'

const WON = towardsBoss(['battle', 'battle']).travel().win()
const MAP = WON.takeGold()
const OTHER = newRun('other').with({ id: 'other', gold: 7, scene: { kind: 'map' } })
const SLOT = { index: 2, name: 'Kept', savedAt: 1e12, run: OTHER.run }
const RECORD = recordOf(OTHER.with({ id: 'old' }).do({ type: 'abandon' }).run, 1e12)!
const KEPT = [
  ['slots', SLOT.index, envelope(SLOT)],
  ['history', RECORD.id, envelope(RECORD)],
] as const
const FILE: Archive = {
  ...snapshotOf(OTHER.run),
  slots: [{ ...SLOT, index: 0, name: 'From the file' }],
  history: [],
}

const warning = (page: Page) => page.locator('[data-save-warning]')
const slot = (page: Page, index: number) => page.locator(`[data-save-slot="${index}"]`)
const inSlot = (page: Page, index: number, name: string) => slot(page, index).getByRole('button', { name })
const answer = (page: Page, name: string) =>
  page.getByRole('alertdialog').getByRole('button', { name, exact: true }).click()

async function openSaves(game: Game): Promise<void> {
  await game.button('Pause').click()
  await game.button('Saves').click()
}

/** An export gives storage a few seconds, which a busy machine must not use up. */
async function exportInFull(game: Game, button: string) {
  await holdTime(game.page)
  const file = await downloadFrom(game.button(button))
  await game.page.clock.resume()
  expect(file.name).toMatch(/^halofall-[\d-]+\.json$/)
  await expect(game.page.locator('[data-partial-export]')).toHaveCount(0)
  return file.bytes
}

test('persistent storage is requested once there is something to keep', async ({ game, page }) => {
  await page.addInitScript(() => {
    window.requests = 0
    navigator.storage.persist = async () => ++window.requests < 0
  })
  await resume(game, WON.run)
  expect(await page.evaluate(() => window.requests)).toBe(0)
  await page.locator('[data-offer=gold]').click()
  await expect.poll(() => page.evaluate(() => window.requests)).toBe(1)
})

test.describe('slots', () => {
  test('overwriting, loading and deleting each ask first', async ({ game, page }) => {
    await resume(game, MAP.run, ...KEPT)
    await openSaves(game)
    await inSlot(page, 0, 'Save').click()
    await expect(slot(page, 0)).toContainText('Slot 1: The Warden')
    const before = await database(page)
    for (const name of ['Save', 'Load', 'Delete']) {
      await inSlot(page, 2, name).click()
      await expect(page.getByRole('alertdialog')).toContainText('“Kept” will')
      await expect(game.button('Cancel')).toBeFocused()
      await answer(page, 'Cancel')
    }
    expect(await database(page)).toEqual(before)

    await inSlot(page, 2, 'Load').click()
    await answer(page, 'Load')
    await expectHud(page, OTHER.run)
    await expectSaved(page, OTHER.run)
    await openSaves(game)
    await page.getByLabel('Name of Slot 1').fill('Second')
    await inSlot(page, 0, 'Save').click()
    await answer(page, 'Overwrite')
    await inSlot(page, 2, 'Delete').click()
    await answer(page, 'Delete')
    await expect(slot(page, 2)).toContainText('Empty')
    const slots = Object.values((await database(page)).slots).map(({ text }) => JSON.parse(text))
    expect(slots).toMatchObject([{ index: 0, name: 'Second', run: OTHER.run }])
  })

  test('a name that looks like markup stays text, and a long one fits a phone', async ({ game, page }) => {
    const names = ['<img src=x onerror=alert(1)>&amp;"', 'W'.repeat(40), '\u202Eשלום 👩‍👩‍👧 {{7*7}}']
    await page.setViewportSize({ width: 390, height: 844 })
    await resume(game, MAP.run)
    await openSaves(game)
    await expect(page.locator('input:focus')).toHaveCount(0)
    for (const [index, name] of names.entries()) {
      await slot(page, index).getByRole('textbox').fill(name)
      await inSlot(page, index, 'Save').click()
      await inSlot(page, index, 'Delete').click()
      await expect(page.getByRole('alertdialog').locator('bdi')).toHaveText(name)
      await answer(page, 'Cancel')
    }
    await page.reload()
    await game.button('Saves').click()
    await expect(page.locator('[data-save-slot] bdi')).toHaveText(names)
    await expect(page.locator('dialog img:not(.save-slot-portrait > img)')).toHaveCount(0)
    await expect(game.button('Import save')).toBeInViewport({ ratio: 0.99 })
    expect(await page.locator('.dialog-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0)
  })
})

test.describe('files', () => {
  test('an export holds everything, and its import shows that before it replaces anything', async ({
    game,
    page,
  }) => {
    await page.clock.install()
    await resume(game, WON.run, ...KEPT)
    await openSaves(game)
    const bytes = await exportInFull(game, 'Export save')
    expect(opened(bytes)).toEqual({ ...snapshotOf(WON.run), slots: [SLOT], history: [RECORD] })

    await pickFile(game, writeSaveFile(FILE))
    await answer(page, 'Replace')
    await game.ready('title')
    await expect.poll(async () => (await database(page)).autosave.previous).toBeDefined()
    const before = await database(page)
    expect([Object.keys(before.slots), before.history]).toEqual([['0'], {}])

    await game.button('Saves').click()
    await pickFile(game, bytes)
    await expect(page.getByRole('alertdialog').getByRole('listitem')).toContainText([
      'choosing a reward',
      'Slot 3, “Kept”',
      'History: 1 run',
    ])
    await answer(page, 'Cancel')
    expect(await database(page)).toEqual(before)
    await pickFile(game, bytes)
    await answer(page, 'Replace')
    await game.button('Continue').click()
    await game.ready('victory')
    await expectSaved(page, WON.run)
    const { slots, history } = await database(page)
    expect([Object.keys(slots), Object.keys(history)]).toEqual([['2'], ['old']])
  })

  test('a file that has been through an editor imports the same', async ({ game, page }) => {
    const text = fixture('save-format-1.json')
    const edited = `\uFEFF${text.replaceAll('\n', '\r\n')}`
    for (const bytes of [
      Buffer.from(edited),
      Buffer.from(edited, 'utf16le'),
      Buffer.from(edited, 'utf16le').swap16(),
    ]) {
      await openWith(game, autosaveOf(null))
      await game.button('Saves').click()
      await pickFile(game, bytes)
      await answer(page, 'Replace')
      await expect(page.locator('dialog')).toHaveCount(0)
      await expectSaved(page, JSON.parse(text).run)
      await expect.poll(async () => (await database(page)).autosave.previous).toBeDefined()
    }
  })

  test('a bad file is refused with its cause, and storage stays as it was', async ({ game, page }) => {
    await resume(game, MAP.run, ...KEPT)
    await openSaves(game)
    const before = await database(page)
    const good = writeSaveFile(FILE)
    const files = {
      'ends too soon': good.slice(0, -40),
      'run.deck[0].card': good.replace('"card":"strike"', '"card":"strik"'),
      'newer version': good.replace(`"format": ${FORMAT}`, `"format": ${FORMAT + 1}`),
      'reward policy': fixture('policy.json'),
      '20 MB': good.padEnd(21 * 2 ** 20),
    }
    for (const [cause, text] of Object.entries(files)) {
      await pickFile(game, text)
      await expect(page.locator('[data-saves]').getByRole('alert')).toContainText(cause)
    }
    expect(await database(page)).toEqual(before)
  })
})

test('a stale tab overwrites nothing, can export its own game, and loads the newer one', async ({
  game,
  page,
  context,
}) => {
  await page.clock.install()
  await resume(game, WON.run)
  const second = new Game(await context.newPage())
  await second.page.goto('./')
  await second.button('Continue').click()
  await second.page.locator('[data-offer=gold]').click()
  await expectSaved(second.page, MAP.run)

  await page.bringToFront()
  await page.locator('[data-offer=item]').click()
  await expect(page.locator('[data-stale]')).toBeVisible()
  for (let presses = 0; presses < 2; presses++) await page.keyboard.press('Escape')
  expect(opened(await exportInFull(game, 'Export')).run).toEqual(WON.do({ type: 'claim', offer: 'item' }).run)
  expect((await autosaved(page)).run).toEqual(MAP.run)
  await game.button('Load newer progress').click()
  await game.button('Continue').click()
  await expectHud(page, MAP.run)
  await page.locator('[data-node]:enabled').click()
  await expectSaved(page, MAP.travel().run)
})

test.describe('storage that fails', () => {
  test('blocked from the start: a warning, a playable game, and an export that says what it lacks', async ({
    game,
    page,
  }) => {
    await page.addInitScript(() => {
      for (const name of ['indexedDB', 'localStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Blocked', 'SecurityError')
          },
        })
      }
    })
    await game.startRun('blocked')
    await expect(warning(page)).toContainText('does not let this page store')
    const { name, bytes } = await downloadFrom(game.button('Export'))
    expect([name, opened(bytes).run?.seed]).toEqual([expect.stringContaining('-partial'), 'blocked'])
    await expect(page.locator('[data-partial-export]')).toContainText('slots or history')
    await game.button('Close').click()
    await page.locator('[data-node]:enabled').first().click()
    await game.ready('battle')
    await openSaves(game)
    await expect(page.locator('[data-saves]').getByRole('status')).toContainText('does not let')
    await expect(slot(page, 0)).toContainText('Not read from storage')
  })

  test('full at a claim: the reward is given once, Export is whole, and Retry saves', async ({
    game,
    page,
  }) => {
    await page.clock.install()
    const setTrouble = await breakableStorage(page)
    await resume(game, WON.run, ...KEPT)
    await setTrouble('full')
    await page.locator('[data-offer=gold]').click({ clickCount: 3 })
    await game.ready('map')
    await expectHud(page, MAP.run)
    await expect(warning(page)).toContainText('Progress is not being saved. The browser’s storage is full.')
    expect(opened(await exportInFull(game, 'Export'))).toMatchObject({
      run: MAP.run,
      slots: [SLOT],
      history: [RECORD],
    })
    await game.button('Retry').click()
    await expect(warning(page)).toContainText('still not being saved')
    expect((await autosaved(page)).run).toEqual(WON.run)
    await setTrouble(null)
    await game.button('Retry').press('Enter')
    await expect(warning(page)).toHaveCount(0)
    expect((await autosaved(page)).run).toEqual(MAP.run)
  })

  test('hanging at a claim: play goes on, an export owns up, and the save lands in the end', async ({
    game,
    page,
  }) => {
    const setTrouble = await breakableStorage(page)
    await resumeHeld(game, WON.run, ...KEPT)
    await page.clock.runFor(300)
    await setTrouble('hanging')
    await page.locator('[data-offer=gold]').click()
    await page.clock.runFor(3000)
    await game.ready('map')
    await expect(warning(page)).toContainText('not answering')

    const download = page.waitForEvent('download')
    await game.button('Export').click()
    await page.clock.runFor(3000)
    expect((await download).suggestedFilename()).toContain('-partial')
    await setTrouble(null)
    await expect(warning(page)).toHaveCount(0)
    await expect(page.locator('[data-partial-export]')).toContainText('not answering')
    expect((await autosaved(page)).run).toEqual(MAP.run)
  })

  test('an import that is refused changes nothing later, unless the player chooses to play it', async ({
    game,
    page,
  }) => {
    const setTrouble = await breakableStorage(page)
    await resume(game, WON.run, ...KEPT)
    const { slots, history } = await database(page)
    async function importIntoFullStorage(reply: string) {
      await setTrouble('full')
      await openSaves(game)
      await pickFile(game, writeSaveFile(FILE))
      await answer(page, 'Replace')
      await expect(page.getByRole('alertdialog')).toContainText('Its slots and history will be left out.')
      await setTrouble(null)
      await answer(page, reply)
    }
    await importIntoFullStorage('Cancel')
    for (const name of ['Close', 'Resume']) await game.button(name).click()
    await page.locator('[data-offer=gold]').click()
    await expectSaved(page, MAP.run)

    await importIntoFullStorage('Play it anyway')
    await expectSaved(page, OTHER.run)
    expect(await database(page)).toMatchObject({ slots, history })
  })

  test('a slow import cannot be walked away from, and arrives whole', async ({ game, page }) => {
    const setTrouble = await breakableStorage(page)
    await resumeHeld(game, MAP.run, ...KEPT)
    await page.clock.runFor(300)
    await setTrouble('hanging')
    await openSaves(game)
    await pickFile(game, writeSaveFile(FILE))
    await answer(page, 'Replace')
    await page.clock.runFor(3000)
    for (let presses = 0; presses < 2; presses++) await page.keyboard.press('Escape')
    await expect(page.locator('[data-importing]')).toContainText('not answering')
    await setTrouble(null)
    await expect(page.locator('dialog')).toHaveCount(0)
    await page.clock.resume()
    await reloadAndContinue(game, 'map')
    await expectHud(page, OTHER.run)
    expect(Object.keys((await database(page)).slots)).toEqual(['0'])
  })
})

test.describe('stored data that cannot be used', () => {
  test('a damaged autosave is set aside for export, and the last good one is offered', async ({
    game,
    page,
  }) => {
    await resume(game, WON.run)
    await page.locator('[data-offer=gold]').click()
    await expectSaved(page, MAP.run)
    await game.ready('map')
    const { current } = (await database(page)).autosave
    const text = current.text.slice(0, 200)
    await database(page, ['autosave', 'current', { ...current, text }])
    await page.reload()
    await expect(page.locator('[data-recovery]')).toContainText('set aside, not deleted')
    await game.button('Use the last good save').click()
    await page.locator('[data-offer=item]').click()
    await expectSaved(page, WON.do({ type: 'claim', offer: 'item' }).run)
    await openSaves(game)
    await expect(page.locator('[data-set-aside]')).toBeVisible()
    const { bytes } = await downloadFrom(game.button('Export damaged data'))
    expect(JSON.parse(bytes.toString())).toMatchObject([{ text }])
  })

  test('with no good one to go back to, the player is told so', async ({ game, page }) => {
    await openWith(game, ['autosave', 'current', 'garbage'])
    await expect(page.locator('[data-recovery]')).toContainText('no earlier run')
    expect((await downloadFrom(game.button('Export damaged data'))).bytes.toString()).toContain('garbage')
    for (const name of ['Close', 'New run']) await game.button(name).click()
    await game.ready('setup')
  })

  test('a newer autosave is left untouched, under a warning that fits and covers nothing', async ({
    game,
    page,
  }) => {
    await openWith(game, ['autosave', 'current', { format: FORMAT + 1, text: 'unknown', revision: 4 }])
    await expect(warning(page)).toContainText('newer version')
    const before = await database(page)
    for (const name of ['New run', 'Begin', 'Skip', 'Retry']) await game.button(name).click()
    await expect(warning(page)).toContainText('still not being saved')
    for (const [width, height] of [
      [1280, 720],
      [844, 390],
      [390, 844],
      [320, 568],
    ]) {
      await page.setViewportSize({ width, height })
      const [strip, hud] = [(await warning(page).boundingBox())!, (await page.locator('.hud').boundingBox())!]
      expect(hud.y).toBeGreaterThanOrEqual(strip.y + strip.height)
      const clipped = await warning(page)
        .locator('p')
        .evaluate((text) => text.scrollHeight - text.clientHeight)
      expect(clipped, `${width} wide`).toBeLessThan(3)
      await game.button('Export').click({ trial: true })
    }
    await page.reload()
    await expect(warning(page)).toContainText('newer version')
    expect(await database(page)).toEqual(before)
  })
})
