import { apply, type Duel, type DuelCatalogue, type Side, viewOf } from '../../engine/duel'
import { describeDuelMove } from '../../text/duel/moves'
import { chooseDuelCommand } from './bot'
import { search } from './search'

export interface DuelHint {
  readonly orders: readonly string[]
  readonly outlook: string
}

/** How the search bot would finish that side's turn, as far as the first card drawn. Null out of turn. */
export function duelHintFor(catalogue: DuelCatalogue, start: Duel, side: Side): DuelHint | null {
  const orders: string[] = []
  for (let duel = start; ;) {
    const command = chooseDuelCommand(catalogue, viewOf(duel, side), search)
    const outcome = command && apply(catalogue, duel, command)
    if (!command || !outcome?.ok) return null
    orders.push(command.type === 'attack' ? 'End the turn' : describeDuelMove(catalogue, duel, command))
    duel = outcome.state
    if (duel.result?.winner === side) return { orders, outlook: 'This wins the duel.' }
    if (outcome.events.some((event) => event.type === 'drew' && event.side === side))
      return { orders, outlook: 'That draws a card, so ask again then.' }
    if (command.type === 'attack' || duel.result)
      return { orders, outlook: 'An estimate: the rival’s hand is hidden.' }
  }
}
