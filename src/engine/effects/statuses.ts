import type { Term } from './glossary'
import type { Modifier, StatusId } from './vocabulary'

interface StatusRule {
  readonly name: Term
  /** Counts down each round. Otherwise it lasts the battle. */
  readonly timed: boolean
  /** Cleanse removes it. */
  readonly harmful: boolean
  /** An addition counts once for each stack. A multiplier never stacks. */
  readonly modifier: Modifier
}

export const STATUSES: Readonly<Record<StatusId, StatusRule>> = {
  strength: { name: 'Strength', timed: false, harmful: false, modifier: { stat: 'damage-dealt', add: 1 } },
  vulnerable: {
    name: 'Vulnerable',
    timed: true,
    harmful: true,
    modifier: { stat: 'damage-taken', times: 1.5 },
  },
  feeble: { name: 'Feeble', timed: true, harmful: true, modifier: { stat: 'damage-dealt', times: 0.75 } },
}
