import type { Meta } from 'storybook-solidjs-vite'
import { duelCatalogue } from '../../../../src/content/duel'
import { inDuel } from '../../../support/duel'
import { press } from '../../../support/steps'
import { onPhone } from '../../../support/viewports'

/** The puzzles by grade, and the day's. */
export default { title: 'Duel/Puzzles' } satisfies Meta

const puzzles = duelCatalogue.puzzles.filter((_, place) => place % 3 === 0).map(({ id }) => id)

export const SomeSolved = inDuel(() => ({ honours: { puzzles, vows: [], feats: [] } }), {
  steps: () => press('Puzzles'),
  shows: '[data-puzzle][data-solved]',
})
export const SomeSolvedOnPhone = onPhone(SomeSolved)
