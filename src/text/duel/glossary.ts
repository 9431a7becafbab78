import { DUEL_HOOKS, DUEL_KEYWORDS, HERMIT_ATTACK } from '../../engine/duel'
import type { DuelHook, DuelKeyword } from '../../engine/duel/definitions/card'
import type { Term } from '../shared/phrase'

export type DuelTerm = DuelKeyword | DuelHook | 'Ground' | 'Move'

const MEANINGS: Readonly<Record<DuelTerm, string>> = {
  Headlong: 'Can attack on the turn it arrives.',
  Flit: 'If blocked when about to attack, it moves to a neighbouring lane that is empty on both sides, left first.',
  Keen: 'Strikes first, in attack and in defence. A creature that it kills does not strike it.',
  Swathe: 'Its attack also hits the enemy creatures in the neighbouring lanes. They do not retaliate.',
  Breach: 'When it attacks, damage beyond the health of the creature opposite goes on to the enemy hero.',
  Wormwood: 'Any creature that its blow wounds dies.',
  Tithe: 'When it strikes the enemy hero, your hero heals as much.',
  Halo: 'The next damage that it would take breaks the Halo instead.',
  Shelter: 'Its neighbours take 1 less damage from everything.',
  Chorus: 'Its neighbours have +1 attack.',
  Belated: 'If you play it opposite an enemy creature, it arrives with +1 attack and +1 health.',
  Hermit: `It has +${HERMIT_ATTACK} attack while it has no neighbour.`,
  Advent: 'Happens when you play it from your hand.',
  Vespers: 'Happens at the end of your turn, after the attack.',
  Requiem: 'Happens when it dies.',
  Stride: 'Happens each time that it moves to another lane, whoever moves it.',
  Ground:
    'Stays in its half of a lane until another is played there, and acts on the creature that stands on it.',
  Move: 'A creature that moves swaps with any in its way. Off one end of its row, it comes back at the other.',
}

/** Short enough for a face. The glossary has the whole rule. */
export const REMINDERS: Readonly<Record<DuelKeyword, string>> = {
  Headlong: 'Can attack at once.',
  Flit: 'If blocked, slips into an open lane beside it.',
  Keen: 'Deals its damage first.',
  Swathe: 'Also hits enemies in the lanes beside it.',
  Breach: 'Damage left over hits the hero.',
  Wormwood: 'Kills any creature that it wounds.',
  Tithe: 'Its hits on the hero heal yours.',
  Halo: 'Ignores the first damage that it takes.',
  Shelter: 'Neighbours take 1 less damage.',
  Chorus: 'Neighbours have +1 attack.',
  Belated: 'Gains +1/+1 if played opposite an enemy.',
  Hermit: `+${HERMIT_ATTACK} attack with no neighbours.`,
}

export function duelTerm(id: DuelTerm): Term {
  return { term: id.toLowerCase(), name: id, meaning: MEANINGS[id], bold: true }
}

export const DUEL_TERMS: readonly Term[] = [
  ...DUEL_KEYWORDS,
  ...DUEL_HOOKS,
  'Ground' as const,
  'Move' as const,
].map(duelTerm)
