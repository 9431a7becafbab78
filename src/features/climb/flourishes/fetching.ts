import { type Accessor, createEffect, createMemo } from 'solid-js'
import { bearsOnBattles, type Catalogue, type Run } from '../../../engine/climb'
import { useCatalogue } from '../../../ui/kit/context'
import { setFlourishes } from '../context/flourishes'

/** The rare cards that could be played, and the relics that work without a trigger. */
export function flourishing(catalogue: Catalogue, { deck, items, scene }: Run): string[] {
  const made = scene.kind === 'battle' ? [...scene.battle.piles.hand, ...scene.battle.piles.conjured] : []
  const rares = [...deck, ...made]
    .map(({ card }) => card)
    .filter((id) => catalogue.cards.get(id).rarity === 'Rare')
  const relics = items
    .map(({ item }) => catalogue.items.get(item))
    .filter((item) => item.kind === 'relic' && (item.enchants ?? item.modifiers?.some(bearsOnBattles)))
  return [...new Set([...rares, ...relics.map(({ id }) => id)])]
}

/** Fetches the effects, and their pictures, as soon as the run has a use for them. Nothing waits for them. */
export function useFlourishFetching(run: Accessor<Run | null>): void {
  const catalogue = useCatalogue()
  const wanted = createMemo(
    () => {
      const current = run()
      return current ? flourishing(catalogue, current) : []
    },
    [],
    { equals: (was, is) => was.join() === is.join() },
  )
  createEffect(() => {
    const ids = wanted()
    if (ids.length === 0) return
    import('./Flourishes').then(
      ({ Flourishes, fetchPictures }) => {
        fetchPictures(ids)
        setFlourishes(() => Flourishes)
      },
      () => undefined,
    )
  })
}
