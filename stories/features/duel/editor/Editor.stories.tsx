import type { Meta, StoryObj } from 'storybook-solidjs-vite'
import type { SavedDeck } from '../../../../src/profile/duel-progress'
import { writeDeckLink } from '../../../../src/storage/files/deck-link'
import { HALF_DECK, inDuel, WHOLE_DECK } from '../../../support/duel'
import { game, type Script } from '../../../support/game'
import { fill, press } from '../../../support/steps'
import { onPhone } from '../../../support/viewports'

/** Every card of the Duel beside the deck that is being built. */
export default { title: 'Duel/Deck editor' } satisfies Meta

function editing(deck: SavedDeck, { steps, shows }: Script): StoryObj {
  return inDuel(() => ({ decks: [deck] }), {
    async steps(session) {
      session.app.getSnapshot().context.duel?.send({ type: 'edit', deck })
      await steps?.(session)
    },
    shows,
  })
}

export const HalfBuilt = editing(HALF_DECK, { shows: '[data-screen=deck-editor] [data-card]' })
export const HalfBuiltOnPhone = onPhone(HalfBuilt)

export const Empty = editing({ id: 'new', name: 'My deck', cards: [] }, { shows: '[data-deck-size="0"]' })

export const Complete = editing(WHOLE_DECK, { shows: '[data-complete]' })

export const NothingFound = editing(HALF_DECK, {
  steps: () => fill('[type=search]', 'dragon'),
  shows: '.blank',
})

export const AsText = editing(WHOLE_DECK, { steps: () => press('As text'), shows: 'dialog textarea' })
export const AsTextOnPhone = onPhone(AsText)

export const FaultyList = editing(WHOLE_DECK, {
  async steps() {
    await press('As text')
    await fill('dialog textarea', '2 Pew Bearer\n9 Gilt Squire\n2 Marble Karyatid of Doom')
    await press('Use list')
  },
  shows: 'dialog .problem',
})

export const Deleting = editing(WHOLE_DECK, { steps: () => press('Delete'), shows: '[role=alertdialog]' })

export const Sharing = editing(WHOLE_DECK, { steps: () => press('Share'), shows: 'dialog' })

const LINK = writeDeckLink(WHOLE_DECK)

export const FromALink = game({
  events: [{ type: 'deck-link', text: LINK }],
  shows: '[data-deck-link] [data-entry]',
})
export const FromACutLink = game({
  events: [{ type: 'deck-link', text: LINK.slice(0, 99) }],
  shows: '[data-deck-link] .problem',
})
