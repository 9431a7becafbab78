import { expect, test } from './support/game'
import { autosaved } from './support/storage'

test('every setting is changed from the title, saved, and found again from pause', async ({ game, page }) => {
  const radio = (name: string) => page.getByRole('radio', { name, exact: true })
  const textSize = () =>
    game.button('Close').evaluate((button) => parseFloat(getComputedStyle(button).fontSize))
  await page.goto('./')
  await game.button('Settings').click()
  const normal = await textSize()
  await radio('fast').check()
  await radio('largest').check()
  expect((await textSize()) / normal).toBeCloseTo(1.3)
  for (const name of ['Reduce motion', 'Screen shake', 'Flashes', 'Mute']) await page.getByLabel(name).click()
  await page.getByLabel('Sound volume').press('ArrowLeft')
  await page.getByLabel('Music volume').press('Home')
  await expect
    .poll(async () => (await autosaved(page)).settings)
    .toEqual({
      speed: 'fast',
      textSize: 'largest',
      reduceMotion: true,
      shake: false,
      flashes: false,
      muted: true,
      soundVolume: 65,
      musicVolume: 0,
    })

  await page.reload()
  for (const name of ['New run', 'Begin', 'Pause', 'Settings']) await game.button(name).click()
  for (const control of [radio('fast'), radio('largest'), page.getByLabel('Mute')])
    await expect(control).toBeChecked()
  await expect(page.getByLabel('Flashes')).not.toBeChecked()
  await expect(page.getByLabel('Sound volume')).toHaveValue('65')
  await expect(page.locator('html[data-no-shake][data-no-flashes]')).toHaveCount(1)
})
