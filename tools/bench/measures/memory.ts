import type { Page } from 'playwright'
import { playRun, random, type PlayStep } from '../../../src/bots/climb'
import { catalogue } from '../../../src/content'
import { startRun } from '../../../src/engine/climb'
import { DEFAULT_SETTINGS } from '../../../src/storage'
import { archiveWith, fullProfile } from '../../../tests/support/career'
import { controlsFor, named } from '../rig/controls'
import { type Measure, shared } from '../rig/measure'
import { importSave } from '../rig/saves'
import { inTab, ready, type Tab } from '../rig/tab'

const RUNS = 10
const SEEDS = 200
const SIGHTS = ['victory', 'shop', 'event', 'campfire', 'treasure']
/** Until the last sound and the last effect have ended. */
const AFTERMATH_MS = 5000

/** Of the random bot's runs that see every kind of room, the shortest. */
function shortRun(): PlayStep[] {
  const runs = Array.from({ length: SEEDS }, (_, index) => {
    const steps: PlayStep[] = []
    const start = startRun(catalogue, { id: 'bench', seed: `bench ${index}` })
    playRun(catalogue, start, random, { onStep: (step) => steps.push(step) })
    return steps
  })
  const [shortest] = runs
    .filter((steps) => SIGHTS.every((kind) => steps.some(({ after }) => after.scene.kind === kind)))
    .filter((steps) => steps.every(({ before, command }) => controlsFor(before, command) !== null))
    .sort((a, b) => a.length - b.length)
  if (shortest === undefined) throw new Error('No seed gives a run that sees every kind of room.')
  return shortest
}

/** By keys, because a new screen takes them at once, and the pointer only after a pause. */
async function operate(page: Page, control: string): Promise<void> {
  await page.locator(control).first().press('Enter')
}

/** From New run to the run's end. Motion is on until the first reward has flown: all of it would take minutes. */
async function playThrough(page: Page, steps: readonly PlayStep[]): Promise<void> {
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await operate(page, named('New run'))
  await page.getByLabel('Seed', { exact: true }).fill(steps[0]?.before.seed ?? '')
  await operate(page, named('Begin'))
  for (const { before, command, after } of steps) {
    // A room's first button ignores Enter for a moment, lest it be the second of two.
    if (before.scene.kind !== 'battle') await ready(page, before.scene.kind)
    for (const control of controlsFor(before, command) ?? []) await operate(page, control)
    if (before.scene.kind === after.scene.kind) continue
    await page.locator(`[data-screen=${before.scene.kind}]`).waitFor({ state: 'detached' })
    if (before.scene.kind === 'victory') await page.emulateMedia({ reducedMotion: 'reduce' })
  }
  await ready(page, 'defeat')
}

interface Holdings {
  readonly nodes: number
  readonly jsEventListeners: number
}

/** What survives garbage collection after so many more runs. Nodes that are off the page but still held count. */
async function heldAfter({ page, tools }: Tab, runs: number, steps: readonly PlayStep[]): Promise<Holdings> {
  for (let run = 0; run < runs; run++) await playThrough(page, steps)
  await page.waitForTimeout(AFTERMATH_MS)
  // What one collection frees in the DOM can free more script objects in the next.
  for (let pass = 0; pass < 3; pass++) await tools.send('HeapProfiler.collectGarbage')
  return tools.send('Memory.getDOMCounters')
}

const growth = shared((build) =>
  inTab(build, async (tab) => {
    const steps = shortRun()
    const settings = { ...DEFAULT_SETTINGS, speed: 'instant' } as const
    await importSave(tab, archiveWith({ profile: fullProfile(), settings }))
    const [first, last] = [await heldAfter(tab, 1, steps), await heldAfter(tab, RUNS - 1, steps)]
    return { nodes: last.nodes / first.nodes, listeners: last.jsEventListeners / first.jsEventListeners }
  }),
)

export const MEMORY_MEASURES: readonly Measure[] = (['nodes', 'listeners'] as const).map((what) => ({
  id: `runs-${what}`,
  title: `The page’s ${what} after ten runs in one tab, against one`,
  unit: 'times',
  target: { atMost: 1.1 },
  treeOnly: true,
  repeats: 1,
  sample: growth(what),
}))
