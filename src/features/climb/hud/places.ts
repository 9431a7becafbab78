import type { UnitId } from '../../../engine/climb'

/** What an effect can be aimed at, as selectors. */
export const PLACES = {
  hero: '.unit[data-hero] .unit-body',
  foes: '.unit[data-enemy]:not([data-dead]) .unit-body',
  hand: '.battle > .hand',
  wheel: '[data-wheel]',
  energy: '[data-energy]',
  resource: '.resource-gauge',
  draw: '[data-pile=draw]',
  discard: '[data-pile=discard]',
  exhaust: '[data-pile=exhaust]',
  health: '[data-hud=health]',
  gold: '[data-hud=gold]',
  deck: '[data-hud=deck]',
} as const

export const placeOfUnit = (unit: UnitId): string => `[data-unit="${unit}"] .unit-body`
