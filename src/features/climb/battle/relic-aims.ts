import { allEffectsIn, type Effect, isStatus, type Relic, type Trigger } from '../../../engine/climb'
import { PLACES } from '../hud/places'

/** Undefined for an effect that only holds others. */
function placeOfEffect(effect: Effect): string | undefined {
  switch (effect.kind) {
    case 'energy':
      return PLACES.energy
    case 'create-card':
      return PLACES[effect.into]
    case 'draw':
    case 'choose':
    case 'modify-cards':
    case 'set-off':
      return PLACES.hand
    case 'engrave':
    case 'turn-wheel':
    case 'ring':
    case 'rework':
      return PLACES.wheel
    default:
      if (!('to' in effect)) return undefined
      if (effect.to !== 'self') return PLACES.foes
      return effect.kind === 'status' && !isStatus(effect.status) ? PLACES.resource : PLACES.hero
  }
}

/** The selector of what a trigger affects first. */
export function aimOf({ effects }: Trigger): string {
  return allEffectsIn(effects).map(placeOfEffect).find(Boolean) ?? PLACES.hero
}

/** A battle is first shown with its opening done, so no event tells of these. */
export function openingTrigger({ triggers = [] }: Relic): Trigger | undefined {
  return triggers.find(({ on, every = 1 }) => on === 'battle-start' || (on === 'turn-start' && every === 1))
}

/** An event names the relic, and not which of its triggers fired. */
export function laterTrigger({ triggers = [] }: Relic): Trigger | undefined {
  return triggers.find(({ on }) => on !== 'battle-start')
}
