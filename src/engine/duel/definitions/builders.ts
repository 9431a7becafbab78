import type { Variant } from '../../shared/outcome'
import type { DuelEffect, DuelKeyword, Reach, Way } from './card'

/** Shorthand for content files, so that a definition reads like its rules text. */

export const damage = (amount: number, to: Reach = 'here'): DuelEffect => ({ kind: 'damage', to, amount })
export const heal = (amount: number, to: Reach = 'own-hero'): DuelEffect => ({ kind: 'heal', to, amount })
export const destroy = (to: Reach = 'here'): DuelEffect => ({ kind: 'destroy', to })
export const recall = (to: Reach = 'here'): DuelEffect => ({ kind: 'recall', to })
export const draw = (count: number): DuelEffect => ({ kind: 'draw', count })

export function give(to: Reach, attack: number, health: number, ...keywords: DuelKeyword[]): DuelEffect {
  return { kind: 'alter', to, attack, health, keywords }
}

export function summon(card: string, to: Variant<DuelEffect, 'kind', 'summon'>['to']): DuelEffect {
  return { kind: 'summon', to, card }
}

export function move(to: Variant<DuelEffect, 'kind', 'move'>['to'], way: Way): DuelEffect {
  return { kind: 'move', to, way }
}

export function strike(to: Variant<DuelEffect, 'kind', 'strike'>['to'] = 'here'): DuelEffect {
  return { kind: 'strike', to }
}

export const trade = (): DuelEffect => ({ kind: 'trade', to: 'here' })
export const lash = (): DuelEffect => ({ kind: 'lash', to: 'here' })

/** A deck's cards, from how many there are of each. */
export function copies(counts: Readonly<Record<string, 1 | 2>>): string[] {
  return Object.entries(counts).flatMap(([id, count]) => Array<string>(count).fill(id))
}
