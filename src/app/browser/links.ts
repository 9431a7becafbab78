import { DECK_LINK_PREFIX } from '../../profile/duel-progress'
import { LINK_PREFIX } from '../../storage'
import { listen } from '../../ui/input/events'
import type { AppActor, AppSnapshot } from '../machine/machine'
import { rememberedPlace } from './session-history'

/** The link whose recording is open, as a place for a reload to come back to. */
export function linkOnShow({ context: { replay } }: AppSnapshot): string | undefined {
  return replay?.source.from === 'link' ? LINK_PREFIX + replay.source.text : undefined
}

/** Opens the recording or the deck in the address, now and whenever another link is followed in this tab. */
export function useLinks(app: AppActor): void {
  function follow(link: string): void {
    const prefix = [LINK_PREFIX, DECK_LINK_PREFIX].find((each) => link.startsWith(each))
    if (prefix === undefined) return
    const text = link.slice(prefix.length)
    const place = prefix === LINK_PREFIX ? link : rememberedPlace()
    // Left in the address, it would be copied into each entry that Back goes through, and open again from there.
    history.replaceState({ ...history.state, place }, '', location.pathname + location.search)
    app.send(
      prefix === LINK_PREFIX
        ? { type: 'replay', request: { source: { from: 'link', text }, purpose: 'watch' } }
        : { type: 'deck-link', text },
    )
  }
  follow(location.hash || (rememberedPlace() ?? ''))
  listen('hashchange', () => follow(location.hash))
}
