import type { JSX } from 'solid-js'
import { useGame } from '../game'
import { Dialog } from '../kit/Dialog'

export function CreditsDialog(): JSX.Element {
  const { app } = useGame()
  return (
    <Dialog heading="Credits" onDismiss={() => app.send({ type: 'close' })}>
      <p>Halofall is free software, under the MIT licence.</p>
      <p>
        Some of its pictures contain silhouettes from game-icons.net, by that site’s contributing artists,
        under CC BY 3.0. They have been coloured, shaded and combined with other shapes.
      </p>
      <p>The type is Cinzel and Alegreya Sans, both under the SIL Open Font License 1.1.</p>
    </Dialog>
  )
}
