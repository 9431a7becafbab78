import type { Resolution } from './resolution'

export function changeEnergy({ battle, events }: Resolution, change: number): void {
  if (change === 0) return
  battle.energy += change
  events.push({ type: 'energy-changed', change, energy: battle.energy })
}
