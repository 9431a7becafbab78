import { expect, test } from 'vitest'
import { catalogue } from '../../../src/content'
import { captionOf, momentsOf } from '../../../src/features/climb/replay/script'
import { newChronicle } from '../../../src/profile/chronicle/chronicling'
import { newRun } from '../../support/scenario'

test('a replay begins by saying whose run it is', () => {
  const { run } = newRun('lauds', { hero: 'cantor', level: 3 })
  expect(captionOf(catalogue, run, { type: 'proceed' }, '')).toEqual(['The Cantor at level 3', 'Next: Go on'])
})

test('a win, whose tape stops at the closing story, ends on its summary', () => {
  const { run } = newRun().with({ scene: { kind: 'narration', part: 'closing' } })
  const journal = { run: run.id, at: 0, chronicle: newChronicle(run) }
  const [last] = momentsOf(catalogue, { run, log: [], journal }, [])
  expect(last.run.scene).toEqual({ kind: 'ended', ending: { result: 'won' } })
})
