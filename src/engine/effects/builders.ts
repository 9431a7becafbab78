import type {
  Amount,
  CardModifier,
  Condition,
  Effect,
  Hook,
  Measure,
  Selector,
  StatusId,
  Trigger,
} from './vocabulary'

/** Shorthand for content files, so that a definition reads like its rules text. */

export function per(measure: Measure, { each = 1, base = 0 } = {}): Amount {
  return { base, each, per: measure }
}

export function damage(
  amount: Amount,
  { to = 'target', hits = 1, pierce = false }: { to?: Selector; hits?: number; pierce?: boolean } = {},
): Effect {
  return { kind: 'damage', to, amount, hits, pierce }
}

export const loseHealth = (amount: Amount, to: Selector): Effect => ({ kind: 'lose-health', to, amount })
export const heal = (amount: Amount, to: Selector = 'self'): Effect => ({ kind: 'heal', to, amount })
export const block = (amount: Amount, to: Selector = 'self'): Effect => ({ kind: 'block', to, amount })
export const armour = (amount: Amount): Effect => ({ kind: 'armour', to: 'self', amount })
export const sunder = (amount: Amount): Effect => ({ kind: 'sunder', to: 'target', amount })
export const cleanse = (): Effect => ({ kind: 'cleanse', to: 'self' })
export const energy = (amount: number): Effect => ({ kind: 'energy', amount })
export const draw = (count: number): Effect => ({ kind: 'draw', count })
export const discard = (count: number): Effect => ({ kind: 'discard', count })
export const createCard = (card: string): Effect => ({ kind: 'create-card', card })
export const prolongPoison = (turns: number): Effect => ({ kind: 'prolong-poison', to: 'target', turns })
export const power = (trigger: Trigger): Effect => ({ kind: 'power', trigger })

export function inflict(status: StatusId, amount: number, to: Selector = 'target'): Effect {
  return { kind: 'status', to, status, amount }
}

export function strength(amount: number, to: Selector = 'self'): Effect {
  return { kind: 'status', to, status: 'strength', amount }
}

export function poison(amount: number, turns: number, to: Selector = 'target'): Effect {
  return { kind: 'poison', to, amount, turns }
}

/** This copy deals more damage from now on. */
export function grow(change: number, lasts: CardModifier['lasts']): Effect {
  return { kind: 'modify-cards', cards: 'this', modifier: { stat: 'damage', change, lasts } }
}

export function cheapenHand(by: number, lasts: CardModifier['lasts']): Effect {
  return { kind: 'modify-cards', cards: 'hand', modifier: { stat: 'cost', change: -by, lasts } }
}

export function when(condition: Condition, ...effects: Effect[]): Effect {
  return { kind: 'when', condition, effects }
}

/** Fires at the start of each of the hero's next `turns` turns. */
export function later(turns: number, ...effects: Effect[]): Effect {
  return { kind: 'later', turns, effects }
}

export function on(hook: Hook, ...effects: Effect[]): Trigger {
  return { on: hook, effects }
}
