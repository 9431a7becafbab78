import {
  describeEffects,
  moveOf,
  plainText,
  PRINTED,
  voiceOf,
  type Catalogue,
  type Effect,
  type IntentForecast,
} from '../../engine'

export interface IntentPart {
  readonly icon: string
  readonly value: string
}

export interface Intent {
  readonly name: string
  readonly parts: readonly IntentPart[]
  readonly text: string
  readonly acts: boolean
}

function hitsLabel(hits: readonly number[]): string {
  return hits.length > 1 && new Set(hits).size === 1 ? `${hits[0] ?? 0}×${hits.length}` : hits.join('+')
}

function partOf(effect: Effect): IntentPart[] {
  const value = 'amount' in effect && typeof effect.amount === 'number' ? String(effect.amount) : ''
  switch (effect.kind) {
    case 'damage':
      return []
    case 'block':
      return [{ icon: 'intent-defend', value }]
    case 'heal':
      return [{ icon: 'intent-heal', value }]
    case 'status':
      return [{ icon: effect.status, value }]
    case 'armour':
    case 'poison':
      return [{ icon: effect.kind, value }]
    default:
      return [{ icon: 'to' in effect && effect.to === 'self' ? 'intent-buff' : 'intent-debuff', value: '' }]
  }
}

/** The numbers of an attack are the forecast's, so they allow for all that will happen before it. */
export function intentOf(catalogue: Catalogue, enemy: string, { move, acts, hits }: IntentForecast): Intent {
  const { name, effects } = moveOf(catalogue.enemies.get(enemy), move)
  if (!acts)
    return { name, acts, parts: [{ icon: 'skull', value: '' }], text: 'It will die before it can act.' }
  const voice = voiceOf(catalogue, { ...PRINTED, hit: (base) => hits[0] ?? base })
  const landing = effects.map((effect) =>
    effect.kind === 'damage' ? { ...effect, hits: Math.min(effect.hits, hits.length) } : effect,
  )
  const pierces = effects.some((effect) => effect.kind === 'damage' && effect.pierce)
  const attack =
    hits.length > 0 ? [{ icon: 'intent-attack', value: `${hitsLabel(hits)}${pierces ? ' Pierce' : ''}` }] : []
  return {
    name,
    acts,
    parts: [...attack, ...effects.flatMap(partOf)],
    text: plainText(describeEffects(landing, voice)),
  }
}
