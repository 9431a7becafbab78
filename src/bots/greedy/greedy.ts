import type { Bot } from '../bot'
import { fight } from './fighting'
import { provision } from './provisioning'
import { route, weighPortal } from './routing'

/** Looks one command ahead. It values effects, never a card, item or enemy by name. */
export const greedy: Bot = (situation) => {
  const { scene } = situation.view
  const [first, second] = situation.legal
  if (first !== undefined && second === undefined) return first
  switch (scene.kind) {
    case 'battle':
      return fight(situation, scene)
    case 'map':
      return route(situation)
    case 'portal':
      return weighPortal(situation)
    default:
      return provision(situation)
  }
}
