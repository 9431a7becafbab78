import { expect, test } from '@playwright/test'
import { Monkey, type Tally } from './monkey/monkey'
import { FURTHER_STARTS, STARTS } from './monkey/starts'
import { skipDrawing, takePicture } from './support/drawing'

const seed = process.env.MONKEY_SEED ?? 'monkey'
const steps = Number(process.env.MONKEY_STEPS ?? 100)

const LONGEST_STRETCH = 125
/** With this many steps, its own play is sure to lead it from scene to scene. */
const LONG_RUN = 1000

test(`${steps} random steps from the seed “${seed}” break nothing`, async ({
  browser,
  baseURL,
}, testInfo) => {
  test.setTimeout(240_000 + steps * 3000)
  const tally: Tally = { moves: {}, screens: {}, arrivals: {} }
  const starts = Object.entries({ ...STARTS, ...(steps >= LONG_RUN && FURTHER_STARTS) })
  const stretches = starts.length * Math.ceil(steps / starts.length / LONGEST_STRETCH)

  for (let stretch = 1; stretch <= stretches; stretch++) {
    const [name, start] = starts[(stretch - 1) % starts.length]
    if (steps >= LONG_RUN) console.log(`Stretch ${stretch} of ${stretches}, from ${name}`)
    const reducedMotion = stretch % 2 === 1 ? 'no-preference' : 'reduce'
    const context = await browser.newContext({ hasTouch: true, reducedMotion })
    context.setDefaultTimeout(30_000)
    if (steps < LONG_RUN) await skipDrawing(context)
    // A stray key could follow a link in the credits.
    await context.route(
      (url) => url.origin !== new URL(baseURL!).origin,
      (route) => route.abort(),
    )
    const page = await context.newPage()
    const monkey = new Monkey(page, `${seed} ${stretch}`, tally)
    try {
      await monkey.begin(start)
      await monkey.play(Math.floor((steps + stretch - 1) / stretches))
      await monkey.expectSaveToOpen()
    } catch (error) {
      // The other stretches still have something to tell.
      await takePicture(page, testInfo.outputPath(`stretch-${stretch}.png`))
      const story = [`Stretch ${stretch}, from ${name}, ended with:`, ...monkey.trail.slice(-20)]
      expect.soft(error, story.join('\n')).toBeUndefined()
    }
    await context.close()
  }

  console.log(tally)
  expect(Object.keys(tally.screens)).toEqual(expect.arrayContaining(starts.map(([, { screen }]) => screen)))
  expect(Object.keys(tally.moves)).toEqual(
    expect.arrayContaining(['click', 'drag', 'key', 'resize', 'reload']),
  )
  if (steps < LONG_RUN) return
  for (const screen of ['battle', 'duel']) expect(tally.screens[screen], screen).toBeGreaterThan(steps / 40)
  expect(Object.keys(tally.arrivals)).toEqual(expect.arrayContaining(['map', 'battle', 'victory']))
})
