import type { DuelTarget } from './card'
import type { Duel } from './state'

export type DuelRefusal =
  | {
      readonly code:
        | 'unknown-command'
        | 'duel-over'
        | 'not-your-turn'
        | 'not-in-hand'
        | 'lane-taken'
        | 'no-power'
        | 'power-used'
        | 'no-mulligan'
    }
  | { readonly code: 'wrong-phase'; readonly phase: Duel['phase'] }
  | { readonly code: 'not-enough-mana'; readonly cost: number; readonly mana: number }
  | { readonly code: 'invalid-target'; readonly needs: DuelTarget }
