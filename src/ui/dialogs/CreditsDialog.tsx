import type { JSX } from 'solid-js'
import { useGame } from '../game'
import { Dialog } from '../kit/Dialog'

export function CreditsDialog(): JSX.Element {
  const { app } = useGame()
  return (
    <Dialog heading="Credits" onDismiss={() => app.send({ type: 'close' })}>
      <p>Halofall is free software, under the MIT licence.</p>
      <p>
        Its pictures are built on silhouettes from game-icons.net, by Lorc, Delapouite and the site’s other
        artists, under CC BY 3.0. They have been combined, coloured and lit.
      </p>
      <p>The type is Cinzel and Alegreya Sans, both under the SIL Open Font License 1.1.</p>
    </Dialog>
  )
}
