import { createEffect, createSignal, For, type JSX, on, untrack } from 'solid-js'
import { type Catalogue, type Cause, HERO_ID, isPlayable, type UnitId } from '../../../engine/climb'
import { capitalised } from '../../../text/shared/words'
import { Picture } from '../../../ui/art/Picture'
import { useCatalogue } from '../../../ui/kit/context'
import { useAnimate } from '../../../ui/kit/motion'
import { useTransients } from '../../../ui/kit/transient'
import { type Emblem, emblemOf, traitIcon } from './causes'
import { useStage } from './stage'
import './Callouts.css'

const SHOWN_MS = 1100
const MOST_AT_ONCE = 3

function calloutOf(catalogue: Catalogue, cause: Cause): Emblem {
  const emblem = emblemOf(catalogue, cause)
  if (cause.kind === 'enemy') {
    const { triggers = [] } = catalogue.enemies.get(cause.id)
    const trait = triggers.find(({ on }) => on !== 'battle-start') ?? triggers[0]
    const icon = trait ? traitIcon(trait) : emblem.icon
    // A sign is named for what it shows, such as `trait-vengeance`.
    return { icon, title: capitalised(icon.replace('trait-', '')) }
  }
  if (cause.kind !== 'card') return emblem
  const card = catalogue.cards.get(cause.id)
  if (card.held && isPlayable(card)) return { ...emblem, title: `Vigil: ${card.name}` }
  return card.lament ? { ...emblem, title: `Lament: ${card.name}` } : emblem
}

/** The cards in hand that are the cause. */
function sourcesOf(cause: Cause): Iterable<Element> {
  return cause.kind === 'card'
    ? document.querySelectorAll(`.hand [data-card="${cause.id}"] > .card-body`)
    : []
}

const [relicsNamed, setRelicsNamed] = createSignal<readonly string[]>([])

/** Names relics over the hero, when they have acted and no event says so. */
export function callOutRelics(items: readonly string[]): void {
  if (items.length > 0) setRelicsNamed(items)
}

/** Names each Vigil, Lament and trigger of a unit as it fires. */
export function Callouts(props: { readonly unit: UnitId }): JSX.Element {
  const catalogue = useCatalogue()
  const animate = useAnimate()
  const [callouts, add] = useTransients<Emblem>(SHOWN_MS)
  function callOut(cause: Cause): void {
    const callout = calloutOf(catalogue, cause)
    if (!untrack(callouts).some(({ title }) => title === callout.title)) add(callout)
  }
  createEffect(
    on(
      relicsNamed,
      (items) => props.unit === HERO_ID && items.forEach((id) => callOut({ kind: 'item', id })),
      { defer: true },
    ),
  )
  useStage().onShown((event) => {
    if (event.type !== 'triggered' || event.unit !== props.unit) return
    callOut(event.cause)
    for (const source of sourcesOf(event.cause)) animate(source, { scale: [1, 1.2, 1] }, { duration: 0.35 })
  })
  return (
    <span class="callouts">
      <For each={callouts().slice(-MOST_AT_ONCE)}>
        {({ icon, art, title }) => (
          <span class="callout" data-art={art}>
            <Picture kind={art ?? 'icons'} id={icon} class="icon" /> {title}
          </span>
        )}
      </For>
    </span>
  )
}
