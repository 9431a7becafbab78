import { aimStrike, clickHere, CROWD, gripOf, startBattle, startRun, undoPlay } from '../rig/battle'
import { type Measure, percentileOf, shared } from '../rig/measure'
import { inConsole, inTab, press, ready, slowDown, type Tab } from '../rig/tab'

const INPUTS = 20
/** Between two inputs: a quick player's pace. */
const PAUSE_MS = 150
/** By now a play has been shown and saved. */
const PLAY_MS = 600
/** Event Timing reports nothing quicker. */
const FLOOR_MS = 16
const TYPED = [...'poison b', ...Array<string>(8).fill('Backspace'), ...'e 42']

type Kind = 'hover' | 'inspect' | 'play' | 'search'
/** The 95th percentile of each kind that was timed. */
type Latencies = Record<Kind, number>

interface Stopwatch {
  readonly time: (kind: Kind, input: () => Promise<void>) => Promise<void>
  readonly read: () => Promise<Latencies>
}

/** Slows the tab, and times inputs as the browser does: from the event to the frame that answers it. */
async function slowStopwatch(tab: Tab): Promise<Stopwatch> {
  const { page } = tab
  const entries = await page.evaluateHandle((durationThreshold) => {
    const seen: { startTime: number; duration: number }[] = []
    const options = { type: 'event', durationThreshold }
    new PerformanceObserver((list) =>
      list.getEntries().forEach(({ startTime, duration }) => seen.push({ startTime, duration })),
    ).observe(options)
    return seen
  }, FLOOR_MS)
  await slowDown(tab)
  const now = (): Promise<number> => page.evaluate(() => performance.now())
  const laps: { kind: Kind; from: number; to: number }[] = []
  return {
    async time(kind, input) {
      const from = await now()
      await input()
      await page.waitForTimeout(PAUSE_MS)
      laps.push({ kind, from, to: await now() })
    },
    async read() {
      await page.waitForTimeout(PLAY_MS)
      const seen = await entries.jsonValue()
      const slowest = ({ from, to }: { from: number; to: number }): number =>
        Math.max(
          FLOOR_MS,
          ...seen.filter((e) => e.startTime >= from && e.startTime < to).map((e) => e.duration),
        )
      const p95 = (kind: Kind): number =>
        percentileOf(laps.filter((lap) => lap.kind === kind).map(slowest), 0.95)
      return { hover: p95('hover'), inspect: p95('inspect'), play: p95('play'), search: p95('search') }
    },
  }
}

async function inBattle(tab: Tab): Promise<Latencies> {
  const { page } = tab
  await startRun(tab)
  await startBattle(tab, CROWD)
  const strike = await gripOf(page, 'strike')
  const { time, read } = await slowStopwatch(tab)
  for (let input = 0; input < INPUTS; input++) {
    await time('hover', () => page.mouse.move(strike.x, strike.y))
    await time('inspect', () => page.keyboard.press('f'))
    await page.locator('[data-inspection]').waitFor()
    await page.keyboard.press('f')
    await page.locator('[data-inspection]').waitFor({ state: 'detached' })
    await aimStrike(page, PAUSE_MS)
    await time('play', () => clickHere(page))
    await undoPlay(page)
  }
  return read()
}

async function inLibrary(tab: Tab): Promise<Latencies> {
  const { page, url } = tab
  await page.goto(url)
  await ready(page, 'title')
  await inConsole(page, 'reveal')
  await press(page, 'Library')
  await ready(page, 'library')
  await page.getByRole('searchbox').click()
  const { time, read } = await slowStopwatch(tab)
  for (const key of TYPED) await time('search', () => page.keyboard.press(key))
  return read()
}

const battle = shared((build) => inTab(build, inBattle))
const library = shared((build) => inTab(build, inLibrary))

function latency(id: string, what: string, target: Measure['target'], sample: Measure['sample']): Measure {
  return { id, title: `${what} to the next paint, 4× slower`, unit: 'ms', target, sample }
}

export const INPUT_MEASURES: readonly Measure[] = [
  latency('input-play', 'A play', { atMost: 0.6, ofRelease: true }, battle('play')),
  latency('input-inspect', 'F', { atMost: 0.6, ofRelease: true }, battle('inspect')),
  latency('input-hover', 'A hover', { atMost: 100 }, battle('hover')),
  latency('library-search', 'A search key', { atMost: 100 }, library('search')),
]
