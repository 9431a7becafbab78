import { edictsOf } from '../definitions/enemy'
import type { Resolution } from './resolution'
import { isAlive, type Aura } from './state'
import { auraOf } from './triggers'

const isEdict = ({ cause }: Aura): boolean => cause.kind === 'enemy'

/** Binds the hero by the edicts of the enemies as they now stand, and by no others. */
export function renewEdicts({ catalogue, battle: { hero, enemies }, events }: Resolution): void {
  const edicts: Aura[] = []
  for (const { enemy: id, phase, intent } of enemies.filter(isAlive))
    for (const edict of edictsOf(catalogue.enemies.get(id), phase, intent))
      edicts.push(auraOf(edict, { kind: 'enemy', id }))
  if (edicts.length === 0 && !hero.modifiers.some(isEdict)) return
  hero.modifiers = [...hero.modifiers.filter((aura) => !isEdict(aura)), ...edicts]
  events.push({ type: 'modifiers-changed', unit: hero.id, modifiers: hero.modifiers })
}
