import type { Bot } from '../bot'
import { draft } from './drafting'
import { planTurn } from './planning'
import { route, weighPortal } from './routing'

/** Plans a whole turn, drafts for its deck and routes for its health. Given an archetype, it drafts no other. */
export function searchFor(archetype: string | null): Bot {
  return (situation) => {
    const { scene } = situation.view
    const [first, second] = situation.legal
    if (first !== undefined && second === undefined) return first
    switch (scene.kind) {
      case 'battle':
        return planTurn(situation, scene)
      case 'map':
        return route(situation)
      case 'portal':
        return weighPortal(situation)
      default:
        return draft(situation, archetype)
    }
  }
}

export const search: Bot = searchFor(null)
