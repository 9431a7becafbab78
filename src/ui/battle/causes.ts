import { STATUSES, type Catalogue, type Cause } from '../../engine'
import type { ArtKind } from '../art/catalogue'

/** How something that works by itself is pictured and named, under a health bar or as it fires. */
export interface Emblem {
  readonly icon: string
  readonly art?: ArtKind
  readonly title: string
}

export function emblemOf(catalogue: Catalogue, cause: Cause): Emblem {
  switch (cause.kind) {
    case 'card':
      return { icon: cause.id, art: 'cards', title: catalogue.cards.get(cause.id).name }
    case 'item':
      return { icon: cause.id, art: 'items', title: catalogue.items.get(cause.id).name }
    case 'enemy':
      return { icon: 'trait', title: catalogue.enemies.get(cause.id).name }
    case 'act':
      return { icon: 'trial', title: catalogue.acts.get(cause.id).trial.name }
    case 'status':
      // The one status that answers by itself.
      return { icon: 'thorns', title: STATUSES.thorns.name }
    default:
      return { icon: 'power', title: '' }
  }
}
