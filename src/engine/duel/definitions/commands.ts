import type { InstanceId } from '../../shared/cards'
import type { Variant } from '../../shared/outcome'
import type { Place, Side } from './state'

/** Each names who gives it, so that a late click can never act for the other side. */
export type DuelCommand = Readonly<
  | { type: 'play'; side: Side; card: InstanceId; at: Place }
  | { type: 'power'; side: Side; at: Place }
  /** Only as a side's very first command. With no cards it keeps the hand, as any other command also does. */
  | { type: 'mulligan'; side: Side; cards: readonly InstanceId[] }
  | { type: 'attack'; side: Side }
  | { type: 'end'; side: Side }
  | { type: 'concede'; side: Side }
>

export type DuelCommandOf<Type extends DuelCommand['type']> = Variant<DuelCommand, 'type', Type>
