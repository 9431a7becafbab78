import { splitProps, type JSX } from 'solid-js'
import { useGame } from '../game'
import { KEY_PRIORITY, useKeys } from '../kit/keys'
import { Screen, type ScreenProps } from '../kit/Screen'
import { Hud, type HudProps } from './Hud'

/** A screen of a run: the HUD above it, and Escape to pause. */
export function RunScreen(props: ScreenProps & HudProps): JSX.Element {
  const [hud, own, rest] = splitProps(props, ['hp', 'itemUse'], ['children'])
  const { app } = useGame()
  useKeys(KEY_PRIORITY.pause, (key) => {
    if (key !== 'Escape') return undefined
    app.send({ type: 'open', overlay: 'pause' })
    return 'handled'
  })
  return (
    <Screen {...rest}>
      <Hud {...hud} />
      {own.children}
    </Screen>
  )
}
