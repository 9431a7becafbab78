import { BUDGETS, measureTransfer, totalOf } from '../../build/transfer'
import { type Measure, shared } from '../rig/measure'
import { inBrowser, inTab, slowDown, type Tab, timeLoads } from '../rig/tab'

const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 }

async function slowLoad(tab: Tab): Promise<number> {
  const load = await timeLoads(tab)
  await tab.tools.send('Network.enable')
  await tab.tools.send('Network.emulateNetworkConditions', SLOW_LINE)
  await slowDown(tab)
  return load()
}

/** Each reading has a seed of its own, for the god, the enemies and the hand all bring their pictures. */
const kilobytes = shared(async (build, round) => {
  const { title, firstBattle } = await inBrowser(build, (browser, url) =>
    measureTransfer(browser, `${url}?seed=visit-${round}`),
  )
  return { title: totalOf(title) / 1000, firstBattle: totalOf(firstBattle) / 1000 }
})

function size(id: string, title: string, stage: keyof typeof BUDGETS): Measure {
  const target = { atMost: BUDGETS[stage] / 1000 }
  return { id, title, unit: 'kB', target, repeats: 5, sample: kilobytes(stage) }
}

export const LOADING_MEASURES: readonly Measure[] = [
  size('size-title', 'Script and CSS to the title, compressed', 'title'),
  size('size-battle', 'Everything up to the first battle on the map', 'firstBattle'),
  {
    id: 'title-time',
    title: 'Link to a usable title, slow line and processor',
    unit: 'ms',
    target: { atMost: 0.85, ofRelease: true },
    repeats: 5,
    sample: (build) => inTab(build, slowLoad),
  },
]
