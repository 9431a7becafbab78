import type { DuelRule } from '../../engine/duel'
import { damage, give, heal } from '../../engine/duel/definitions/builders'

/** No two start something in the same place, since a player can hold both. */
export const BOONS: readonly DuelRule[] = [
  { id: 'coins-for-the-eyes', name: 'Coins for the Eyes', spare: 3 },
  { id: 'a-long-sleeve', name: 'A Long Sleeve', cards: 2 },
  { id: 'a-friend-inside', name: 'A Friend Inside', lanes: [null, 'lay-brother'] },
  { id: 'a-hole-in-the-roof', name: 'A Hole in the Roof', lanes: ['shaft-of-starlight'] },
  { id: 'the-family-vault', name: 'The Family Vault', lanes: [null, null, null, 'hallowed-flagstone'] },
  { id: 'a-word-with-the-mason', name: 'A Word with the Mason', lanes: [null, null, 'hungry-crypt'] },
  { id: 'hot-suppers', name: 'Hot Suppers', triggers: { Advent: [give('here', 0, 1)] } },
  { id: 'last-words', name: 'Last Words', triggers: { Requiem: [damage(1, 'opposite'), heal(1)] } },
  { id: 'the-evening-curse', name: 'The Evening Curse', triggers: { Vespers: [damage(1, 'rival-hero')] } },
]
