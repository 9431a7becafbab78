import type { JSX } from 'solid-js'
import type { NamedDeck } from '../../../engine/duel'
import { DECK_LINK_PREFIX } from '../../../profile/duel-progress'
import { writeDeckLink } from '../../../storage/files/deck-link'
import { Button } from '../../../ui/kit/Button'
import { useCopier } from '../../../ui/kit/Copier'
import { Dialog } from '../../../ui/kit/Dialog'

export function linkTo(deck: NamedDeck): string {
  return `${location.origin}${location.pathname}${DECK_LINK_PREFIX}${writeDeckLink(deck)}`
}

export function ShareDeckDialog(props: {
  readonly deck: NamedDeck
  readonly onClose: () => void
}): JSX.Element {
  const copier = useCopier()
  return (
    <Dialog
      heading="Share this deck"
      onDismiss={props.onClose}
      actions={
        <Button tone="primary" autofocus onClick={() => copier.copy(linkTo(props.deck))}>
          Copy link
        </Button>
      }
    >
      <p>
        The link holds the deck’s name, hero and cards. Whoever opens it is shown the deck, and may keep it.
      </p>
      {copier.receipt}
    </Dialog>
  )
}
