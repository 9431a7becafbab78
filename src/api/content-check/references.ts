import * as v from 'valibot'
import { content as shipped } from '../../content'
import { type Content, MEASURES, STATUS_IDS } from '../../engine/climb'
import { quoted } from '../../storage/save/printable'
import type { Schema } from '../../storage/schema/exactly'
import { allTerms } from '../../text/climb/glossary'
import { text, withRule } from './values'

/** The schemas of ids that must name something in the content. */
export type References = Readonly<
  Record<
    | 'card'
    | 'resource'
    | 'status'
    | 'measure'
    | 'mechanic'
    | 'item'
    | 'relic'
    | 'enemy'
    | 'event'
    | 'hero'
    | 'archetype'
    | 'enchantment'
    | 'anyAct'
    | 'anyCard'
    | 'anyEnemy'
    | 'anyEvent',
    Schema<string>
  >
>

export function idAmong(kind: string, entries: readonly { readonly id: string }[]): Schema<string> {
  const ids = new Set(entries.map(({ id }) => id))
  return withRule(text, (id) => (ids.has(id) ? null : `none of the ${kind} has the id ${quoted(id)}`))
}

export function referencesTo({
  cards,
  items,
  enemies,
  events,
  heroes,
  acts,
  resources = [],
  enchantments = [],
}: Content): References {
  const anyHeroes = [...heroes, ...shipped.heroes]
  return {
    resource: idAmong('resources', resources),
    status: v.picklist([...STATUS_IDS, ...resources.map(({ id }) => id)]),
    measure: v.picklist([...MEASURES, ...resources.map(({ id }) => id)]),
    mechanic: v.picklist(allTerms(resources).map(({ name }) => name)),
    card: idAmong('cards', cards),
    enchantment: idAmong('enchantments', enchantments),
    item: idAmong('items', items),
    relic: idAmong(
      'relics',
      items.filter(({ kind }) => kind === 'relic'),
    ),
    enemy: idAmong('enemies', enemies),
    event: idAmong('events', events),
    // These may still name what was left out of a copy of the game's content, for they then go unused.
    hero: idAmong('heroes', anyHeroes),
    archetype: idAmong(
      'archetypes',
      anyHeroes.flatMap(({ archetypes }) => archetypes),
    ),
    anyAct: idAmong('acts', [...acts, ...shipped.acts]),
    anyCard: idAmong('cards', [...cards, ...shipped.cards]),
    anyEvent: idAmong('events', [...events, ...shipped.events]),
    anyEnemy: idAmong('enemies', [...enemies, ...shipped.enemies]),
  }
}
