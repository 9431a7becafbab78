import type { Meta, StoryObj } from 'storybook-solidjs-vite'
import type { Match } from '../../../../src/engine/duel'
import { DEFAULT_SETTINGS } from '../../../../src/storage'
import {
  crowdedBout,
  crowdedDuel,
  goalOf,
  matchOf,
  progressAt,
  sharedMatch,
  WORDY_LESSON,
} from '../../../../tests/support/duel-table'
import { inDuel } from '../../../support/duel'
import type { Script } from '../../../support/game'
import { click, press } from '../../../support/steps'
import { onPhone } from '../../../support/viewports'

/** The table with heroes and Grounds, and as the Gauntlet, two players and a puzzle have it. */
export default { title: 'Duel/Table in each mode' } satisfies Meta

const atTable = (match: () => Match, script: Script): StoryObj => inDuel(() => progressAt(match()), script)
const instant: Script['saved'] = () => ({ settings: { ...DEFAULT_SETTINGS, speed: 'instant' } })

export const AimingThePower = atTable(() => matchOf(crowdedDuel()), {
  steps: () => click('[data-owner=own] [data-power]'),
  shows: '[data-power][aria-pressed=true]',
})
export const AimingThePowerOnPhone = onPhone(AimingThePower)

export const HoldingABelatedCard = atTable(() => matchOf(crowdedDuel({ hand: ['pew-bearer'] })), {
  steps: () => click('[data-zone=hand] [data-card]'),
  shows: '[data-bonus]',
})

export const WonByAVow = atTable(
  () =>
    matchOf(
      crowdedDuel({ hero: 'portress', vow: goalOf('portress') - 1, lanes: Array<string>(4).fill('0/9') }),
    ),
  { saved: instant, steps: () => click('[data-end-turn]'), shows: '[data-reason=vow]' },
)

export const Gauntlet = atTable(crowdedBout, { steps: () => press('Gauntlet'), shows: '[data-rule]' })
export const GauntletOnPhone = onPhone(Gauntlet)

export const Curtain = atTable(sharedMatch, { shows: '[data-curtain]' })
export const CurtainOnPhone = onPhone(Curtain)

export const Mulligan = atTable(sharedMatch, {
  async steps() {
    await press('Show my hand')
    await press('Swap cards')
    await click('[data-zone=hand] [data-card]')
  },
  shows: '[data-marked]',
})
export const MulliganOnPhone = onPhone(Mulligan)

function inLesson(shows: string, ...buttons: string[]): StoryObj {
  return inDuel(() => ({}), {
    saved: instant,
    async steps() {
      await press('Puzzles')
      await click(`[data-puzzle=${WORDY_LESSON.id}]`)
      for (const name of buttons) await press(name)
    },
    shows,
  })
}

export const Lesson = inLesson('[data-coach]')
export const LessonOnPhone = onPhone(Lesson)
export const PuzzleHint = inLesson('[data-hint]', 'Hint')
export const PuzzleOutcome = inLesson('[data-verdict]', 'End turn')
