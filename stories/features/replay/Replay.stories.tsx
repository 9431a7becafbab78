import type { Meta, StoryObj } from 'storybook-solidjs-vite'
import { random } from '../../../src/bots/duel'
import type { RecordingSource, ReplayRequest } from '../../../src/storage'
import { lostRun, recordedDuel } from '../../../tests/support/recorded'
import { game } from '../../support/game'
import { click, press } from '../../support/steps'
import { onPhone } from '../../support/viewports'

export default { title: 'Replay', id: 'replay' } satisfies Meta

const run = (): RecordingSource => ({ from: 'game', mode: 'climb', tape: lostRun().tape })

function replay(
  source: () => RecordingSource,
  purpose: ReplayRequest['purpose'],
  shows: string,
  then?: () => Promise<void>,
): StoryObj {
  return game({
    async steps({ app }) {
      app.send({ type: 'replay', request: { source: source(), purpose } })
      await then?.()
    },
    shows,
  })
}

export const ARun = replay(run, 'watch', '[data-scene=battle]', () => click('.timeline [data-floor="1"]'))
export const ARunOnPhone = onPhone(ARun)
export const ADuel = replay(
  () => ({ from: 'game', mode: 'duel', tape: recordedDuel().tape }),
  'watch',
  '[data-scene=duel]',
)
export const Review = replay(run, 'review', '[data-finding]')
export const ReviewOfADuel = replay(
  () => ({ from: 'game', mode: 'duel', tape: recordedDuel('lauds', random).tape }),
  'review',
  '[data-review=finished]',
)
export const AHintInPractice = replay(run, 'retry', '[data-hint]', () => click('.hud-hint'))
export const ThePracticeMenu = replay(run, 'retry', '[data-practice-menu]', () => press('Pause'))
export const Share = replay(run, 'share', '[data-share-link]')
export const ADamagedLink = replay(
  () => ({ from: 'link', text: 'H4sI' }),
  'watch',
  '[data-replay-notice][role=alert]',
)
