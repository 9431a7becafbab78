import type { Page } from 'playwright'
import { CROWD, enemyAt, expectHand, gripOf, SETTLE_MS, startBattle, startRun } from '../rig/battle'
import { type Measure, shared } from '../rig/measure'
import { inConsole, inTab, press, ready, type Tab } from '../rig/tab'
import { countOf, traced } from '../rig/trace'

const FRAME_MS = 1000 / 60
const IDLE_MS = 2000
const DRAG_STEPS = 60
const MULTI_HIT_MS = 2000
const SIGNATURE_MS = 2000
/** The Hollow Sun's Glare, which is its signature attack, comes in this round. */
const GLARE_ROUND = 3

/** The percentage of the display's frames for which the page had one while `act` lasted. */
async function framesOnTime(page: Page, act: () => Promise<unknown>): Promise<number> {
  const counting = await page.evaluateHandle(() => {
    const state = { on: true, times: [] as number[] }
    requestAnimationFrame(function count(time) {
      state.times.push(time)
      if (state.on) requestAnimationFrame(count)
    })
    return state
  })
  await act()
  const { times } = await counting.evaluate((state) => Object.assign(state, { on: false }))
  const due = Math.round(((times.at(-1) ?? NaN) - (times[0] ?? NaN)) / FRAME_MS)
  return Math.min(100, (100 * (times.length - 1)) / due)
}

/** Lifts a Strike, and aims it across the five enemies. It is then put back. */
async function drag(page: Page): Promise<number> {
  const [grip, left, right] = [await gripOf(page, 'strike'), await enemyAt(page, 0), await enemyAt(page, 4)]
  await page.mouse.move(grip.x, grip.y)
  await page.mouse.down()
  await page.mouse.move(left.x, left.y, { steps: 3 })
  await page.waitForTimeout(SETTLE_MS)
  // The browser takes each move with its next frame, so these come at the display's pace.
  const onTime = await framesOnTime(page, () => page.mouse.move(right.x, right.y, { steps: DRAG_STEPS }))
  await page.keyboard.press('Escape')
  await page.mouse.up()
  await page.waitForTimeout(SETTLE_MS)
  return onTime
}

async function multiHit(page: Page): Promise<number> {
  const grip = await gripOf(page, 'falling-portcullis')
  await page.mouse.click(grip.x, grip.y)
  await page.waitForTimeout(SETTLE_MS)
  const onTime = await framesOnTime(page, () =>
    page.keyboard.press('Enter').then(() => page.waitForTimeout(MULTI_HIT_MS)),
  )
  await expectHand(page, 9)
  return onTime
}

async function signature(tab: Tab): Promise<number> {
  const { page } = tab
  await inConsole(page, 'hp 500')
  await startBattle(tab, 'hollow-sun')
  for (let round = 1; round < GLARE_ROUND; round++) {
    await press(page, 'End turn')
    await page.waitForTimeout(SIGNATURE_MS)
    await ready(page, 'battle')
  }
  await page.waitForTimeout(SIGNATURE_MS)
  return framesOnTime(page, () => page.keyboard.press('e').then(() => page.waitForTimeout(SIGNATURE_MS)))
}

const battle = shared((build) =>
  inTab(build, async (tab) => {
    const { page } = tab
    await startRun(tab)
    await startBattle(tab, CROWD)
    const idle = await traced(page, 'idle', () => page.waitForTimeout(IDLE_MS))
    return {
      script: countOf(idle, 'FunctionCall'),
      layouts: countOf(idle, 'Layout'),
      aim: await drag(page),
      hits: await multiHit(page),
      signature: await signature(tab),
    }
  }),
)

const SMOOTH = { unit: '% of frames on time', target: { atLeast: 95 } }
const IDLE = { title: 'An idle battle, for 2 s', target: { atMost: 0 } }

export const FRAME_MEASURES: readonly Measure[] = [
  { id: 'frames-aim', title: 'A drag that aims across five enemies', ...SMOOTH, sample: battle('aim') },
  { id: 'frames-hits', title: 'Three hits on each of five enemies', ...SMOOTH, sample: battle('hits') },
  { id: 'frames-signature', title: 'A god’s signature attack', ...SMOOTH, sample: battle('signature') },
  { id: 'idle-script', ...IDLE, unit: 'calls of script', sample: battle('script') },
  { id: 'idle-layouts', ...IDLE, unit: 'layouts', sample: battle('layouts') },
]
