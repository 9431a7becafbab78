import { createSignal, type JSX } from 'solid-js'
import { explainRefusal } from '../../engine'
import { useGame } from '../game'
import { untilCleanup } from '../kit/actor'
import { Toast, type Notice } from '../kit/Toast'

/** Tells the player why the engine refused a command of the run. */
export function RefusalToast(): JSX.Element {
  const { app } = useGame()
  const [notice, setNotice] = createSignal<Notice | null>(null)
  untilCleanup(
    app.on('refused', ({ refusal }) => setNotice({ code: refusal.code, text: explainRefusal(refusal) })),
  )
  untilCleanup(app.on('applied', () => setNotice(null)))
  return <Toast notice={notice()} />
}
