import { For, type JSX } from 'solid-js'
import { printedDuelCard } from '../../../text/duel/cards'
import { describeVow } from '../../../text/duel/sides'
import { Picture } from '../../../ui/art/Picture'
import { Dialog } from '../../../ui/kit/Dialog'
import { useCatalogue } from '../../../ui/kit/context'
import './HeroesDialog.css'

export function HeroesDialog(props: { readonly onClose: () => void }): JSX.Element {
  const { duel } = useCatalogue()
  return (
    <Dialog heading="The Duel’s heroes" size="medium" class="library-heroes" onDismiss={props.onClose}>
      <p class="lore">Any hero can lead any deck. Each has a power, and a vow that wins the duel.</p>
      <ul>
        <For each={duel.heroes}>
          {({ id, name, school, summary, power, vow }) => (
            <li data-duel-hero={id}>
              <Picture kind="figures" id={`duellist-${id}`} />
              <div>
                <h3>{name}</h3>
                <p class="lore">
                  {school}. {summary}
                </p>
                <p>
                  <b>{power.name}</b> ({power.cost} mana, once a turn): {printedDuelCard(duel, power.id).text}
                </p>
                <p>
                  <b>{vow.name}</b>: {describeVow(vow)}
                </p>
              </div>
            </li>
          )}
        </For>
      </ul>
    </Dialog>
  )
}
