import type { Catalogue } from '../definitions/catalogue'
import type { EventChoice } from '../definitions/run-content'
import type { CommandOf } from './commands'
import { bestow, ruleAll } from './consequences'
import { rollsHere, type Rule } from './draft'
import { loseItem } from './inventory'
import type { Run } from './state'

/** The consumables held that work on the map, each kind once. */
export function mapUses({ items }: Catalogue, run: Run): Pick<EventChoice, 'id' | 'consequences'>[] {
  const uses: Pick<EventChoice, 'id' | 'consequences'>[] = []
  for (const { item: id } of run.items) {
    const item = items.get(id)
    if (item.kind === 'consumable' && item.onMap && !uses.some((use) => use.id === id))
      uses.push({ id, consequences: item.onMap })
  }
  return uses
}

export const useOnMap: Rule<CommandOf<'decide'>> = (catalogue, run, { choice, card }) => {
  const held = run.items.find(({ item }) => item === choice)
  if (held === undefined) return { code: 'not-held' }
  const use = mapUses(catalogue, run).find(({ id }) => id === choice)
  if (use === undefined)
    return { code: catalogue.items.get(choice).kind === 'consumable' ? 'not-in-battle' : 'not-usable' }
  // It gives up its own slot, and is named in the roll so that two of a kind differ.
  const without = { ...run, items: run.items.filter((copy) => copy !== held) }
  const ruling = ruleAll(
    { catalogue, run: without, card, roll: rollsHere(run, `use:${held.instance}`) },
    use.consequences,
  )
  if (typeof ruling !== 'function') return ruling
  return (draft) => {
    loseItem(draft, held)
    bestow(draft, 'item', choice, ruling)
  }
}
