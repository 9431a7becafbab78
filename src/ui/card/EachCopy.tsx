import { createMemo, For, Show, untrack, type Accessor, type JSX } from 'solid-js'
import { resolveCard, type CardCopy, type InstanceId, type Lens, type ResolvedCard } from '../../engine'
import { looksAlike } from '../../machines/inspection'
import { useCatalogue } from '../game'

interface EachCopyProps {
  readonly copies: readonly CardCopy[]
  readonly lens?: Lens
  readonly children: (
    card: Accessor<ResolvedCard>,
    instance: InstanceId,
    index: Accessor<number>,
  ) => JSX.Element
}

/** Goes by instance id, so that a copy keeps its DOM node for as long as it is in the list. */
export function EachCopy(props: EachCopyProps): JSX.Element {
  const catalogue = useCatalogue()
  const byInstance = createMemo(() => new Map(props.copies.map((copy) => [copy.instance, copy])))
  return (
    <For each={[...byInstance().keys()]}>
      {(instance, index) => {
        const copy = createMemo(() => byInstance().get(instance))
        return (
          <Show when={copy()}>
            {(present) => {
              const card = createMemo(() => resolveCard(catalogue, present(), props.lens), undefined, {
                equals: looksAlike,
              })
              return <>{untrack(() => props.children(card, instance, index))}</>
            }}
          </Show>
        )
      }}
    </For>
  )
}
