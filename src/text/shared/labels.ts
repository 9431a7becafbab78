import type { CardType, Target } from '../../engine/climb'
import type { DuelCardDefinition, DuelTarget } from '../../engine/duel'
import type { Rarity, School } from '../../engine/shared/cards'

/** A value that the rules compare and that saves hold. Its spelling is fixed for good, and its label is not. */
type Labelled = CardType | Target | DuelCardDefinition['type'] | DuelTarget | Rarity | School

const LABELS: Readonly<Record<Labelled, string>> = {
  Attack: 'Attack',
  Skill: 'Skill',
  Power: 'Power',
  Status: 'Status',
  Curse: 'Curse',
  Creature: 'Creature',
  Spell: 'Spell',
  Ground: 'Ground',
  Self: 'Self',
  'One Enemy': 'One Enemy',
  'All Enemies': 'All Enemies',
  'Empty Lane': 'Empty Lane',
  Ally: 'Ally',
  'Enemy Creature': 'Enemy Creature',
  'Any Creature': 'Any Creature',
  'Own Lane': 'Own Lane',
  'Enemy Lane': 'Enemy Lane',
  'No Target': 'No Target',
  Common: 'Common',
  Uncommon: 'Uncommon',
  Rare: 'Rare',
  Guardian: 'Guardian',
  Astral: 'Astral',
  Alchemy: 'Alchemy',
  Ruin: 'Ruin',
  Ritual: 'Ritual',
}

export function labelOf(value: Labelled): string {
  return LABELS[value]
}
