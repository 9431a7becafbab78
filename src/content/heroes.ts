import type { HeroDefinition } from '../engine'

export const HEROES: readonly HeroDefinition[] = [
  {
    id: 'warden',
    name: 'The Warden',
    health: 100,
    gold: 50,
    deck: [
      'strike',
      'strike',
      'strike',
      'strike',
      'defend',
      'defend',
      'defend',
      'poison-dagger',
      'expose',
      'bandage',
      'inner-focus',
    ],
    lore: 'A lesser angel, set to guard a side door. Nobody came to say that heaven had fallen.',
  },
]
