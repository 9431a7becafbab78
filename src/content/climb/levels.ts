import type { Twist } from '../../engine/climb'
import { createCard, every } from '../../engine/climb/definitions/builders'

/** Level N has the first N of these. */
export const HARDSHIPS: readonly Twist[] = [
  { kind: 'enemy-health', tier: 'elite', percent: 25 },
  { kind: 'modifier', modifier: { stat: 'shop-prices', times: 1.25 } },
  { kind: 'enemy-strength', tier: 'normal', amount: 1 },
  { kind: 'enemy-health', tier: 'boss', percent: 15 },
  { kind: 'modifier', modifier: { stat: 'rest-healing', times: 0.7 } },
  { kind: 'start', consequence: { kind: 'card', card: 'misgiving' } },
  { kind: 'enemy-strength', tier: 'elite', amount: 2 },
  { kind: 'enemy-health', tier: 'normal', percent: 20 },
  { kind: 'start', consequence: { kind: 'max-health', amount: -10 } },
  { kind: 'enemy-strength', tier: 'boss', amount: 3 },
  { kind: 'harsh-moves', tier: 'elite' },
  { kind: 'paths', layout: 'unforked' },
  { kind: 'rooms', from: 'campfire', to: 'event', percent: 25 },
  { kind: 'modifier', modifier: { stat: 'act-healing', times: 0.5 } },
  { kind: 'escort', tier: 'elite' },
  { kind: 'rooms', from: 'shop', to: 'battle', percent: 25 },
  { kind: 'trigger', trigger: every(2, 'card-exhausted', createCard('rubble', 1, { into: 'discard' })) },
  { kind: 'harsh-moves', tier: 'boss' },
  { kind: 'no-easy-battles' },
  { kind: 'escort', tier: 'boss' },
]
