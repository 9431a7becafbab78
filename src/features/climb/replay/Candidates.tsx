import { createMemo, type JSX, Show } from 'solid-js'
import { candidatesFor, pileChosenFrom, type Run } from '../../../engine/climb'
import { liveCard } from '../../../text/climb/cards'
import { battleOf } from '../../../text/climb/log'
import { Card } from '../../../ui/card/Card'
import { EachCopy } from '../../../ui/card/EachCopy'
import { useCatalogue } from '../../../ui/kit/context'
import { promptOf } from '../battle/Chooser'

/** The cards of a choice from outside the hand. A battle has a dialog for them, which would shut out a replay's controls. */
export function Candidates(props: { readonly run: Run | undefined }): JSX.Element {
  const catalogue = useCatalogue()
  const pending = createMemo(() => {
    const battle = props.run && battleOf(props.run)
    return (
      battle?.choice && pileChosenFrom(battle.choice.action) !== 'hand' && { battle, choice: battle.choice }
    )
  })
  return (
    <Show when={pending()} keyed>
      {({ battle, choice }) => (
        <section class="replay-choice panel" data-choice={choice.action} aria-label={promptOf(choice)}>
          <h2>{promptOf(choice)}</h2>
          <div class="card-grid" data-zone="choice">
            <EachCopy
              copies={candidatesFor(catalogue, battle, choice.action)}
              resolve={(copy) => liveCard(catalogue, battle, copy)}
            >
              {(card) => <Card card={card()} />}
            </EachCopy>
          </div>
        </section>
      )}
    </Show>
  )
}
