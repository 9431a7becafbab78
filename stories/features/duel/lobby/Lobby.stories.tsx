import type { Meta } from 'storybook-solidjs-vite'
import type { DuelProgress } from '../../../../src/profile/duel-progress'
import { HALF_DECK, inDuel, midMatch, WHOLE_DECK } from '../../../support/duel'
import { click, press } from '../../../support/steps'
import { onPhone } from '../../../support/viewports'

/** The choice of a deck and a rival. */
export default { title: 'Duel/Lobby' } satisfies Meta

const veteran = (): Partial<DuelProgress> => ({
  decks: [WHOLE_DECK, HALF_DECK],
  record: {
    random: { wins: 6, losses: 0 },
    greedy: { wins: 11, losses: 7 },
    search: { wins: 2, losses: 9 },
    expert: { wins: 0, losses: 3 },
  },
})

export const FirstVisit = inDuel(() => ({}), { shows: '[data-mode=duel]' })
export const FirstVisitOnPhone = onPhone(FirstVisit)

export const WithDecksAndARecord = inDuel(veteran, { shows: '[data-mode=duel]' })

export const UnfinishedDeckChosen = inDuel(veteran, {
  steps: () => click('.lobby-decks > :last-child input'),
  shows: 'footer .problem',
})
export const UnfinishedDeckChosenOnPhone = onPhone(UnfinishedDeckChosen)

export const OverADuelInProgress = inDuel(() => ({ match: midMatch() }), {
  async steps({ app }) {
    app.getSnapshot().context.duel?.send({ type: 'to-lobby' })
    await press('Begin')
  },
  shows: '[role=alertdialog]',
})

export const ChoosingAHero = inDuel(veteran, {
  steps: () => press('Change hero'),
  shows: 'dialog [data-duel-hero]',
})

export const TwoPlayers = inDuel(veteran, { steps: () => press('Two players'), shows: '[data-players="2"]' })
export const TwoPlayersOnPhone = onPhone(TwoPlayers)
