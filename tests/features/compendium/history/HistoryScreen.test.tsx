import { render, screen } from '@solidjs/testing-library'
import { afterEach, expect, test, vi } from 'vitest'
import { catalogue } from '../../../../src/content'
import { RunSummary } from '../../../../src/features/climb/review/RunSummary'
import { linkTo } from '../../../../src/features/climb/review/seed-link'
import { HistoryScreen } from '../../../../src/features/compendium/history/HistoryScreen'
import type { HistorySource } from '../../../../src/features/compendium/history/machine'
import { NEW_DUEL_PROGRESS } from '../../../../src/profile/duel-progress'
import type { RunRecord } from '../../../../src/profile/record'
import { CatalogueContext } from '../../../../src/ui/kit/context'
import { historyOf } from '../../../support/career'
import '../../../../src/ui/kit/global.css'

const page = () => document.querySelector<HTMLElement>('[data-screen]')!
const rows = () => document.querySelectorAll('[data-run]').length

function open(history: HistorySource['history']) {
  render(() => (
    <CatalogueContext.Provider value={catalogue}>
      <HistoryScreen
        duels={NEW_DUEL_PROGRESS}
        source={{ history, recordings: async () => [], forget: async () => ({ status: 'saved' }) }}
        summary={(record, opensLevel) => (
          <RunSummary record={record} opensLevel={opensLevel} onPlaySeed={() => undefined} />
        )}
        onReplay={() => undefined}
        onDeleted={() => undefined}
        onDuelsChanged={() => undefined}
        onBack={() => undefined}
      />
    </CatalogueContext.Provider>
  ))
}

afterEach(() => vi.restoreAllMocks())

test('it says that it is reading, then renders a few rows of a thousand', async () => {
  let answer: (records: RunRecord[]) => void = () => undefined
  open(() => new Promise((resolve) => (answer = resolve)))
  expect(screen.getByRole('status').textContent).toContain('Turning the pages')
  answer(historyOf(1000))
  await expect.poll(rows).toBeGreaterThan(5)
  expect(rows()).toBeLessThan(15)
  expect(page().querySelector('[data-totals]')?.textContent).toContain('Runs1000')
})

test.each([
  [0, 'The history cannot be readBlocked.'],
  [1, 'Some runs are missing. Blocked.'],
])('with %i runs read and others not, it says why', async (count, words) => {
  open(async (onGap) => (onGap?.('Blocked.'), historyOf(count)))
  await expect.poll(() => page().textContent).toContain(words)
})

test('a refused clipboard leaves the link to be copied by hand', async () => {
  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('Refused'))
  open(async () => historyOf(1))
  ;(await screen.findByRole('button', { name: 'Copy link' })).click()
  await expect
    .poll(() => page().textContent)
    .toContain(`Copy this by hand: ${linkTo({ seed: 'vespers 0', hero: 'warden', level: 0 })}`)
})

test('a link keeps the page’s path, and carries the hero, the level and any seed whole', () => {
  const seed = 'a&b=c #+%é'
  const link = new URL(
    linkTo({ seed, hero: 'cantor', level: 3 }, 'https://example.org/games/halofall/?seed=old&x=1#top'),
  )
  expect([link.pathname, link.hash, [...link.searchParams]]).toEqual([
    '/games/halofall/',
    '',
    [
      ['seed', seed],
      ['hero', 'cantor'],
      ['level', '3'],
    ],
  ])
})
