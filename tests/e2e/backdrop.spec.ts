import { expect, test } from '@playwright/test'

test('a backdrop drifts in steps, by transform and opacity, until motion is reduced', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await page.goto('./')
  const backdrop = page.locator('[data-screen=title] > .backdrop')
  await expect(backdrop.locator('img')).toHaveCount(4)
  const keyframes = () =>
    backdrop.evaluate((root) =>
      [...root.children]
        .flatMap((layer) => layer.getAnimations())
        .map(({ effect }) => (effect as KeyframeEffect).getKeyframes()[0]),
    )

  const moving = await keyframes()
  expect(moving.length).toBeGreaterThan(8)
  for (const keyframe of moving) {
    expect(keyframe.easing).toMatch(/^steps\(\d+\)$/)
    const moved = Object.keys(keyframe).filter((key) => !/offset|composite|easing/i.test(key))
    expect(moved.sort().join()).toMatch(/^(opacity|transform|opacity,transform)$/)
  }

  await page.emulateMedia({ reducedMotion: 'reduce' })
  await expect.poll(keyframes).toEqual([])
})
