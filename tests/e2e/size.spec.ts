import { expect, test } from '@playwright/test'
import { BUDGETS, measureTransfer, totalOf } from '../../tools/build/transfer'

test('a first visit stays within its budgets, and fetches only what it shows', async ({
  browser,
  baseURL,
}) => {
  const visit = await measureTransfer(browser, baseURL!)
  for (const stage of ['title', 'firstBattle'] as const) {
    const listing = visit[stage].map(({ file, bytes }) => `${bytes} ${file}`).join('\n')
    expect.soft(totalOf(visit[stage]), `${stage}:\n${listing}`).toBeLessThanOrEqual(BUDGETS[stage])
  }
  const bundles = visit.firstBattle.flatMap(({ file }) => /^(\w+)-.*\.js$/.exec(file)?.[1] ?? [])
  expect(bundles).toContain('climb')
  expect(
    bundles.filter((bundle) =>
      ['duel', 'content', 'compendium', 'saves', 'revive', 'replay', 'later'].includes(bundle),
    ),
  ).toEqual([])
})
