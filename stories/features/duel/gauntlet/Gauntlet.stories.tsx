import type { Meta, StoryObj } from 'storybook-solidjs-vite'
import { NEW_DUEL_PROGRESS, type SavedGauntlet } from '../../../../src/profile/duel-progress'
import { after, begun, decided, drafted, finished, given } from '../../../../tests/support/saved-gauntlet'
import { inDuel } from '../../../support/duel'
import { game, type Session } from '../../../support/game'
import { click, press } from '../../../support/steps'
import { onPhone } from '../../../support/viewports'

/** The Gauntlet between its duels. */
export default { title: 'Duel/Gauntlet' } satisfies Meta

function at(
  gauntlet: () => SavedGauntlet | undefined,
  shows: string,
  then?: (session: Session) => unknown,
): StoryObj {
  return inDuel(() => ({ gauntlet: gauntlet() }), {
    async steps(session) {
      await press('Gauntlet')
      await then?.(session)
    },
    shows,
  })
}

const settle = ({ app }: Session): void => app.getSnapshot().context.duel?.send({ type: 'settle' })

export const Gate = at(() => undefined, '[data-stage=gate]')
export const Hero = at(begun, '[data-stage=hero]')
export const Draft = at(() => drafted(7), '[data-stage=draft]')
export const DraftOnPhone = onPhone(Draft)
export const AfterALoss = at(() => after('WWWL'), '[data-candles="1"]')
export const Spoils = at(() => after('W'), '[data-swaps]')
export const Swapping = at(
  () => after('W'),
  'dialog',
  () => click('[data-zone=candidates] [data-card]'),
)
export const Boon = at(() => given(after('WW'), { type: 'go-on' }), '[data-stage=boon]')
export const Won = at(() => decided(after('WWLWWW'), true), '[data-stage=ended][data-result=won]', settle)
export const Lost = at(() => decided(after('WLWW'), false), '[data-stage=ended][data-result=lost]', settle)

export const InTheHistory = game({
  saved: () => ({
    duels: { ...NEW_DUEL_PROGRESS, gauntlets: [finished('WWLL'), finished('WWWWWW', 'lauds')] },
  }),
  events: [{ type: 'look-up', page: 'history' }],
  shows: '[data-gauntlet]',
})
