import type { Meta, StoryObj } from 'storybook-solidjs-vite'
import { RunSummary } from '../../../src/features/climb/review/RunSummary'
import { HistoryScreen } from '../../../src/features/compendium/history/HistoryScreen'
import type { HistorySource } from '../../../src/features/compendium/history/machine'
import { NEW_DUEL_PROGRESS } from '../../../src/profile/duel-progress'
import { duelBilling } from '../../../src/profile/recording/billing'
import { historyOf } from '../../../tests/support/career'
import { lostRun, recordedDuel, recordWithChronicle } from '../../../tests/support/recorded'
import { Inspecting } from '../../support/Inspecting'
import { NOW } from '../../support/memory-store'
import { click, press, see } from '../../support/steps'
import { onPhone } from '../../support/viewports'

const nothing = (): void => undefined

export default {
  title: 'Compendium/History',
  id: 'history',
  args: { recordings: async () => [], forget: async () => ({ status: 'saved' }) },
  render: (source) => (
    <Inspecting>
      <HistoryScreen
        source={source}
        duels={NEW_DUEL_PROGRESS}
        summary={(record, opensLevel, replay) => (
          <RunSummary record={record} opensLevel={opensLevel} replay={replay} onPlaySeed={nothing} />
        )}
        onReplay={nothing}
        onDeleted={nothing}
        onDuelsChanged={nothing}
        onBack={nothing}
      />
    </Inspecting>
  ),
  parameters: { layout: 'fullscreen', controls: { disable: true } },
} satisfies Meta<HistorySource>

type Story = StoryObj<HistorySource>

export const Empty: Story = { args: { history: async () => [] } }
export const AFewRuns: Story = { args: { history: async () => historyOf(4) } }
export const AThousandRuns: Story = { args: { history: async () => historyOf(1000) } }
export const Loading: Story = { args: { history: () => new Promise(() => undefined) } }
export const Unreadable: Story = {
  args: {
    async history(onGap) {
      onGap?.('The browser’s storage did not answer.')
      return []
    },
  },
}
export const AFewRunsOnPhone = onPhone(AFewRuns)

export const Recorded: Story = {
  args: {
    history: async () => [recordWithChronicle(lostRun(), NOW), ...historyOf(2)],
    recordings: async () => [
      { id: 'lost', endedAt: NOW, bytes: 5200 },
      { id: 'duel', endedAt: NOW, bytes: 3400, duel: duelBilling(recordedDuel().match) },
    ],
  },
}

const after = (step: () => Promise<void>, shows: string): Story => ({
  ...Recorded,
  async play() {
    await see('[data-run]')
    await step()
    await see(shows)
  },
})

export const Charts = after(() => click('.history-tools label:nth-of-type(2) input'), '[data-charts]')
export const Duels = after(() => click('.history-tools label:nth-of-type(3) input'), '[data-duel]')
export const Filters = after(() => press('Filters'), 'dialog')
export const Deleting = after(() => press('Delete'), 'dialog')
