import type { JSX } from 'solid-js'
import { SPEEDS, type Settings } from '../../storage'
import { useGame } from '../game'
import { Choices, Tick } from '../kit/Choices'
import { Dialog } from '../kit/Dialog'

export function SettingsDialog(): JSX.Element {
  const { app, state } = useGame()
  const settings = (): Settings => state().context.settings
  const change = (changes: Partial<Settings>): void =>
    app.send({ type: 'change-settings', settings: changes })
  return (
    <Dialog heading="Settings" data-settings onDismiss={() => app.send({ type: 'close' })}>
      <div>Battle speed</div>
      <Choices
        label="Battle speed"
        options={SPEEDS}
        value={settings().speed}
        onChange={(speed) => change({ speed })}
      />
      <Tick
        label="Reduce motion"
        checked={settings().reduceMotion}
        onChange={(reduceMotion) => change({ reduceMotion })}
      />
    </Dialog>
  )
}
