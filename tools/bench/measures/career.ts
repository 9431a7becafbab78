import type { Page } from 'playwright'
import { search } from '../../../src/bots/climb'
import { catalogue } from '../../../src/content'
import { endingOf, startRun } from '../../../src/engine/climb'
import { type Archive, BLANK_ARCHIVE } from '../../../src/storage'
import { packRecording } from '../../../src/storage/recording/pack'
import { type Recorded, recordSteps, recordWithChronicle, stepsOf } from '../../../tests/support/recorded'
import { type Measure, medianOf, percentileOf, shared } from '../rig/measure'
import { importSave } from '../rig/saves'
import { inTab, press, type Tab, timeLoads } from '../rig/tab'

const RUNS = 2000
const LOADS = 7
/** Floors are visited this far apart, so that no jump stays within a battle. */
const STRIDE = 17
/** How long a pointer rests before its click. */
const PAUSE_MS = 200

/** A three-act win by the search bot. */
function wonRun(): Recorded {
  for (let attempt = 0; ; attempt++) {
    const start = startRun(catalogue, { id: 'bench', seed: `bench ${attempt}` })
    const recorded = recordSteps(catalogue, stepsOf(start, search))
    if (endingOf(recorded.run)?.result === 'won') return recorded
  }
}

/** A career in which that run was played again and again. */
async function careerOf(run: Recorded): Promise<Archive> {
  const [record, data] = [recordWithChronicle(run, 1), await packRecording({ mode: 'climb', tape: run.tape })]
  const history = Array.from({ length: RUNS }, (_, at) => ({ ...record, id: `run-${at}`, endedAt: at }))
  return { ...BLANK_ARCHIVE, history, recordings: history.map(({ id, endedAt }) => ({ id, endedAt, data })) }
}

interface Lap {
  /** From the click to the frame after the first that holds what was wanted: by then that one has been painted. */
  readonly took: number
  readonly longestFrame: number
}

async function lapOf(page: Page, wanted: string, click: () => Promise<void>): Promise<Lap> {
  await page.waitForTimeout(PAUSE_MS)
  const watch = await page.evaluateHandle((selector) => {
    async function since(began: number): Promise<Lap> {
      let [longestFrame, last] = [0, began]
      for (let shown = 0; shown < 2; shown += Number(document.querySelector(selector) !== null)) {
        await new Promise(requestAnimationFrame)
        longestFrame = Math.max(longestFrame, performance.now() - last)
        last = performance.now()
      }
      return { took: last - began, longestFrame }
    }
    const clicked = new Promise<Event>((resolve) => addEventListener('click', resolve, true))
    return { lap: clicked.then(({ timeStamp }) => since(timeStamp)) }
  }, wanted)
  await click()
  return watch.evaluate(({ lap }) => lap)
}

async function jumpsIn(page: Page, floors: number): Promise<number[]> {
  const times: number[] = []
  for (let jump = 1; jump <= floors / 2; jump++) {
    const mark = `.timeline [data-floor="${1 + ((jump * STRIDE) % floors)}"]`
    times.push((await lapOf(page, `${mark}[aria-current]`, () => page.locator(mark).click())).took)
  }
  return times
}

/** The two take turns, so that whatever else the machine is doing weighs on both. */
async function startUpRatio(long: Tab, empty: Tab): Promise<number> {
  const [loadLong, loadEmpty] = [await timeLoads(long), await timeLoads(empty)]
  const ratios: number[] = []
  while (ratios.length < LOADS) ratios.push((await loadLong()) / (await loadEmpty()))
  return medianOf(ratios)
}

const career = shared((build) =>
  inTab(build, async (tab) => {
    const { page } = tab
    const run = wonRun()
    await importSave(tab, await careerOf(run))
    const startUp = await inTab(build, async (empty) => {
      // With no save at all, it would not even fetch the code that reads one.
      await importSave(empty, BLANK_ARCHIVE)
      return startUpRatio(tab, empty)
    })
    const history = await lapOf(page, '[data-ready] [data-summary]', () => press(page, 'History'))
    await press(page, 'Watch')
    const jumps = await jumpsIn(page, run.run.trail.length)
    const review = await lapOf(page, '[data-review=finished]', () => press(page, 'Review'))
    return { startUp, history: history.longestFrame, jump: percentileOf(jumps, 0.95), review: review.took }
  }),
)

function row(id: string, title: string, atMost: number, unit: string, sample: Measure['sample']): Measure {
  return { id, title, unit, target: { atMost }, treeOnly: true, repeats: 1, sample }
}

export const CAREER_MEASURES: readonly Measure[] = [
  row('history-start-up', 'Start-up with 2,000 recorded runs, against none', 1.2, 'times', career('startUp')),
  row('history-open', 'The longest frame while their History opens', 100, 'ms', career('history')),
  row('replay-jump', 'A jump to a floor of a replay', 100, 'ms', career('jump')),
  row('review-all', 'The whole review of a three-act run', 20_000, 'ms', career('review')),
]
