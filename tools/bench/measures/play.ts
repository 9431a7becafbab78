import { aimStrike, clickHere, CROWD, SETTLE_MS, startBattle, startRun, undoPlay } from '../rig/battle'
import { type Measure, medianOf } from '../rig/measure'
import { inTab, type Tab, workDuring } from '../rig/tab'

const PLAYS = 7
const SECOND_MS = 1000

async function workOfPlays(tab: Tab): Promise<number> {
  const { page } = tab
  await startRun(tab)
  await startBattle(tab, CROWD)
  const plays: number[] = []
  while (plays.length < PLAYS) {
    await aimStrike(page, SETTLE_MS)
    plays.push(await workDuring(tab, () => clickHere(page).then(() => page.waitForTimeout(SECOND_MS))))
    await undoPlay(page)
  }
  return medianOf(plays)
}

export const PLAY_WORK: Measure = {
  id: 'play-work',
  title: 'Main-thread time in the second after a play',
  unit: 'ms',
  target: { atMost: 0.5, ofRelease: true },
  sample: (build) => inTab(build, workOfPlays),
}
