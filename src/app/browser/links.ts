import { DECK_LINK_PREFIX } from '../../profile/duel-progress'
import { LINK_PREFIX } from '../../storage'
import { listen } from '../../ui/input/events'
import type { AppActor } from '../machine/machine'

/** Opens the recording or the deck in the address, now and whenever another link is followed in this tab. */
export function useLinks(app: AppActor): void {
  function follow(): void {
    const prefix = [LINK_PREFIX, DECK_LINK_PREFIX].find((each) => location.hash.startsWith(each))
    if (prefix === undefined) return
    const text = location.hash.slice(prefix.length)
    // Left in the address, it would be copied into each entry that Back goes through, and open again from there.
    history.replaceState(history.state, '', location.pathname + location.search)
    app.send(
      prefix === LINK_PREFIX
        ? { type: 'replay', request: { source: { from: 'link', text }, purpose: 'watch' } }
        : { type: 'deck-link', text },
    )
  }
  follow()
  listen('hashchange', follow)
}
