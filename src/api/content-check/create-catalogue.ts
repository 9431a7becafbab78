import * as v from 'valibot'
import { content as shipped } from '../../content'
import { ENCHANTMENTS } from '../../content/climb/enchantments'
import { RESOURCES } from '../../content/climb/heroes'
import { type Catalogue, type Content, createCatalogue as indexContent } from '../../engine/climb'
import { attempt, within } from '../../storage/save/fault'
import { quoted } from '../../storage/save/printable'
import { conform } from '../../storage/schema/conform'
import type { Schema } from '../../storage/schema/exactly'
import { each } from '../../storage/schema/values'
import { cardSchema, enchantmentSchema, itemSchema } from './cards'
import { duelSchemas } from './duel'
import { checkPatterns, enemySchema } from './enemies'
import { blessingSchema, eventSchema, serviceSchema } from './events'
import { featSchema } from './feats'
import { referencesTo } from './references'
import { actSchema, heroSchema, resourceSchema, rewardPolicy, summitSchema, tutorialSchema } from './run'
import { id, listOf, repeatedId, withRule } from './values'
import { twistSchema, variantSchemas } from './variants'

const named = v.object({ id })
const entries = withRule(listOf(named), repeatedId)

/** Enough of the content to gather its ids. */
const outline = v.object({
  heroes: withRule(listOf(v.object({ id, archetypes: entries }), 1), repeatedId),
  acts: withRule(
    listOf(v.object({ id, insteadOf: v.optional(id) }), 1),
    (acts) =>
      repeatedId(acts) ??
      (acts.every(({ insteadOf }) => insteadOf) ? 'one act at least must have no “insteadOf”' : null),
  ),
  ...each(
    ['resources', 'enchantments', 'services', 'modifiers', 'challenges', 'starts', 'feats'],
    v.optional(entries),
  ),
  ...each(['cards', 'items', 'enemies', 'events', 'blessings'], entries),
  ...each(['hardships', 'tutorial', 'rewardPolicy'], v.unknown()),
  summit: v.optional(v.unknown()),
  duel: v.object({
    cards: entries,
    decks: entries,
    ...each(['heroes', 'rivals', 'boons', 'puzzles'], v.optional(entries)),
  }),
} satisfies Record<keyof Content, unknown>)

function checkEach<Entry extends { readonly id: string }>(
  list: readonly Entry[],
  place: string,
  schema: Schema<Entry>,
  checkFurther?: (entry: Entry, place: string) => void,
): void {
  for (const [at, entry] of list.entries()) {
    const result = attempt(() => {
      conform(schema, entry, within(place, at))
      checkFurther?.(entry, within(place, at))
      return {}
    })
    if (!result.ok) throw new Error(`${result.problem} This is in ${quoted(entry.id)}.`)
  }
}

/** A run has these only if it asks for them, so they may still name what was left out of a copy of the game's content. */
function checkOptions(content: Content): void {
  const references = referencesTo({
    ...content,
    cards: [...content.cards, ...shipped.cards],
    items: [...content.items, ...shipped.items],
    enemies: [...content.enemies, ...shipped.enemies],
    resources: [...(content.resources ?? []), ...RESOURCES],
  })
  const { modifier, ofHero } = variantSchemas(references)
  checkEach(content.modifiers ?? [], 'content.modifiers', modifier)
  checkEach(content.challenges ?? [], 'content.challenges', ofHero)
  checkEach(content.starts ?? [], 'content.starts', ofHero)
  checkEach(content.feats ?? [], 'content.feats', featSchema)
  if (content.summit) conform(summitSchema(references), content.summit, 'content.summit')
}

function checkDuel(duel: Content['duel']): void {
  const schemas = duelSchemas(duel, shipped.duel)
  checkEach(duel.cards, 'content.duel.cards', schemas.cards)
  checkEach(duel.heroes, 'content.duel.heroes', schemas.heroes)
  checkEach(duel.decks, 'content.duel.decks', schemas.decks)
  checkEach(duel.rivals, 'content.duel.rivals', schemas.rivals)
  checkEach(duel.boons, 'content.duel.boons', schemas.boons)
  checkEach(duel.puzzles, 'content.duel.puzzles', schemas.puzzles)
}

/**
 * Indexes a program's own content. Throws an `Error` with the path and the cause of the first fault in it.
 * The page has only the game's content, which the tests check, and so does without this.
 */
export function createCatalogue(given: Content): Catalogue {
  conform(outline, given, 'content')
  const content = {
    ...given,
    resources: given.resources ?? RESOURCES,
    enchantments: given.enchantments ?? ENCHANTMENTS,
    duel: { ...shipped.duel, ...given.duel },
  }
  checkEach(content.resources, 'content.resources', resourceSchema)
  const references = referencesTo(content)
  checkEach(content.cards, 'content.cards', cardSchema(references))
  checkEach(content.enchantments, 'content.enchantments', enchantmentSchema(references))
  checkEach(content.services ?? [], 'content.services', serviceSchema(references))
  checkEach(content.items, 'content.items', itemSchema(references))
  checkEach(content.heroes, 'content.heroes', heroSchema(references))
  checkEach(content.enemies, 'content.enemies', enemySchema(references), checkPatterns)
  checkEach(content.events, 'content.events', eventSchema(references))
  checkEach(content.acts, 'content.acts', actSchema(references))
  checkEach(content.blessings, 'content.blessings', blessingSchema(references))
  checkDuel(content.duel)
  conform(listOf(twistSchema(references)), content.hardships, 'content.hardships')
  checkOptions(content)
  conform(tutorialSchema(references), content.tutorial, 'content.tutorial')
  conform(rewardPolicy, content.rewardPolicy, 'content.rewardPolicy')
  return indexContent(content)
}
