import { createMemo, type JSX, untrack } from 'solid-js'
import { useSnapshot } from '../../../ui/kit/actor'
import { decksOf, seated } from '../context/choices'
import type { DuelModeRef } from '../context/mode'
import { DeckChooser } from './DeckChooser'
import { Setup } from './Setup'

/** Where two players each choose a deck and a hero. */
export function PairingScreen(props: { readonly mode: DuelModeRef }): JSX.Element {
  const mode = untrack(() => props.mode)
  const state = useSnapshot(mode)
  const { catalogue } = mode.getSnapshot().context
  const progress = createMemo(() => state().context.progress)
  const decks = createMemo(() => decksOf(catalogue, progress()))
  const first = createMemo(() => seated(catalogue, decks(), state().context.choices.own))
  const second = createMemo(() => seated(catalogue, decks(), state().context.choices.second))
  return (
    <Setup
      mode={mode}
      players={2}
      heading="Two players"
      lore="Pass the device between turns. A curtain hides each hand, and the result counts for nothing."
      decks={[first(), second()]}
      setupOf={(seed) => ({ seed, level: null, own: first(), rival: second() })}
      onBack={() => mode.send({ type: 'to-lobby' })}
    >
      <DeckChooser
        heading="Player 1"
        decks={decks()}
        chosen={first()}
        onChoose={(own) => mode.send({ type: 'choose', choices: { own } })}
      />
      <DeckChooser
        heading="Player 2"
        decks={decks()}
        chosen={second()}
        onChoose={(seating) => mode.send({ type: 'choose', choices: { second: seating } })}
      />
    </Setup>
  )
}
