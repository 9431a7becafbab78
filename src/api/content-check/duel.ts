import * as v from 'valibot'
import {
  DECK_SIZE,
  deckProblems,
  DEEDS,
  DUEL_KEYWORDS,
  DUEL_LEVELS,
  type DuelCardDefinition,
  type DuelCatalogue,
  type DuelEffect,
  type DuelHero,
  type DuelRival,
  type DuelRule,
  GROUND_TARGETS,
  HERO_HEALTH,
  LANES,
  type Puzzle,
  PUZZLE_GRADES,
  REACHES,
  type ReadyDeck,
  RIVAL_TIERS,
  SPARE_LIMIT,
  SPELL_TARGETS,
} from '../../engine/duel'
import { RARITIES, SCHOOLS } from '../../engine/shared/cards'
import { exactly, type Schema } from '../../storage/schema/exactly'
import { count, positive, signed, whole } from '../../storage/schema/values'
import { explainDeckProblem } from '../../text/duel/refusals'
import { idAmong } from './references'
import { fields, id, listOf, mark, text, withRule } from './values'

const to = v.picklist(REACHES)
const keywords = listOf(v.picklist(DUEL_KEYWORDS))
const school = v.picklist(SCHOOLS)
const printed = {
  id,
  name: text,
  cost: positive,
  rarity: v.picklist(RARITIES),
  school,
  lore: text,
  summoned: mark,
}
const byLane = <T>(entry: Schema<T>): v.OptionalSchema<Schema<readonly (T | null)[]>, undefined> =>
  v.optional(
    withRule(listOf(v.nullable(entry)), ({ length }) =>
      length > LANES.length ? `there are only ${LANES.length} lanes` : null,
    ),
  )

/** In a Requiem or a Stride, these could set each other off for ever, or let a creature attack twice. */
const RESTLESS: readonly DuelEffect['kind'][] = ['move', 'trade', 'strike']

function restlessness(effects: readonly DuelEffect[]): string | null {
  const found = effects.find(({ kind }) => RESTLESS.includes(kind))
  return found ? `a Requiem or a Stride cannot ${found.kind}` : null
}

function effectsSchema(creature: Schema<string>): Schema<readonly DuelEffect[]> {
  return listOf(
    exactly<DuelEffect>()(
      v.variant('kind', [
        fields({ kind: v.literal('damage'), to, amount: count }),
        fields({ kind: v.literal('heal'), to, amount: count }),
        fields({ kind: v.literal('alter'), to, attack: signed, health: signed, keywords }),
        fields({ kind: v.literal('destroy'), to }),
        fields({ kind: v.literal('recall'), to }),
        fields({
          kind: v.literal('summon'),
          to: v.picklist(['here', 'neighbours', 'allies']),
          card: creature,
        }),
        fields({ kind: v.literal('draw'), count }),
        fields({
          kind: v.literal('move'),
          to: v.picklist(['here', 'opposite', 'allies', 'enemies']),
          way: v.picklist(['left', 'right', 'mirror']),
        }),
        fields({ kind: v.picklist(['trade', 'lash']), to: v.literal('here') }),
        fields({ kind: v.literal('strike'), to: v.picklist(['here', 'unblocked-allies']) }),
      ]),
    ),
  )
}

export interface DuelSchemas {
  readonly cards: Schema<DuelCardDefinition>
  readonly heroes: Schema<DuelHero>
  readonly decks: Schema<ReadyDeck>
  readonly rivals: Schema<DuelRival>
  readonly boons: Schema<DuelRule>
  readonly puzzles: Schema<Puzzle>
}

/** Rivals, boons and puzzles are used only if asked for, so they may name what is in `shipped` alone. */
export function duelSchemas(duel: DuelCatalogue, shipped: DuelCatalogue): DuelSchemas {
  const known = { ...duel, cards: [...shipped.cards, ...duel.cards] }
  const ofType = ({ cards }: DuelCatalogue, type: DuelCardDefinition['type']): DuelCardDefinition[] =>
    cards.filter((card) => card.type === type)
  const hero = idAmong('Duel’s heroes', [...duel.heroes, ...shipped.heroes])
  const creature = idAmong('Duel’s creatures', ofType(known, 'Creature'))
  const ground = idAmong('Duel’s Grounds', ofType(known, 'Ground'))
  const [effects, anyEffects] = [
    effectsSchema(idAmong('Duel’s creatures', ofType(duel, 'Creature'))),
    effectsSchema(creature),
  ]
  const spell = { type: v.literal('Spell'), ...printed, target: v.picklist(SPELL_TARGETS), effects }
  const deckOf = (catalogue: DuelCatalogue): Schema<readonly string[]> =>
    withRule(listOf(text), (ids) => {
      const [problem] = deckProblems(catalogue, ids)
      return problem ? explainDeckProblem(problem).replace(/\.$/, '') : null
    })
  const rule = exactly<DuelRule>()(
    fields({
      id,
      name: text,
      health: v.optional(whole(1, HERO_HEALTH)),
      spare: v.optional(whole(0, SPARE_LIMIT)),
      cards: v.optional(whole(0, DECK_SIZE)),
      lanes: byLane(
        idAmong('Duel’s creatures and Grounds', [...ofType(known, 'Creature'), ...ofType(known, 'Ground')]),
      ),
      triggers: v.optional(
        v.strictObject({
          Advent: v.optional(anyEffects),
          Vespers: v.optional(anyEffects),
          Requiem: v.optional(withRule(anyEffects, restlessness)),
        }),
      ),
    }),
  )
  const side = fields({
    hp: whole(1, HERO_HEALTH),
    hero: v.optional(hero),
    vow: v.optional(count),
    grounds: byLane(ground),
    lanes: byLane(
      v.union([creature, fields({ card: creature, hp: v.optional(positive), sick: mark, haloBroken: mark })]),
    ),
  })
  const timely = { Advent: v.optional(effects), Vespers: v.optional(effects) }
  const calm = v.optional(withRule(effects, restlessness))
  return {
    cards: exactly<DuelCardDefinition>()(
      v.variant('type', [
        fields({
          type: v.literal('Creature'),
          ...printed,
          attack: count,
          health: positive,
          keywords: v.optional(keywords),
          triggers: v.optional(
            v.strictObject({
              ...timely,
              Requiem: calm,
              Stride: calm,
            }),
          ),
        }),
        fields(spell),
        fields({
          type: v.literal('Ground'),
          ...printed,
          target: v.picklist(GROUND_TARGETS),
          attack: v.optional(count),
          shelter: v.optional(count),
          binds: mark,
          triggers: v.optional(v.strictObject(timely)),
        }),
      ]),
    ),
    heroes: exactly<DuelHero>()(
      fields({
        id,
        name: text,
        school,
        summary: text,
        power: fields({ ...spell, effects: anyEffects }),
        vow: fields({ name: text, deed: v.picklist(DEEDS), goal: positive }),
      }),
    ),
    // A copy, for the engine keeps an index of each catalogue that it sees, and this one may yet be refused and mended.
    decks: exactly<ReadyDeck>()(
      fields({ id, name: text, summary: text, hero: v.optional(hero), cards: deckOf({ ...duel }) }),
    ),
    rivals: exactly<DuelRival>()(
      fields({
        id,
        name: text,
        tier: v.picklist(RIVAL_TIERS),
        level: v.picklist(DUEL_LEVELS),
        hero,
        cards: deckOf(known),
        rule,
        voice: fields({ greeting: text, ahead: text, behind: text, won: text, lost: text }),
      }),
    ),
    boons: rule,
    puzzles: exactly<Puzzle>()(
      fields({
        id,
        name: text,
        grade: v.picklist(PUZZLE_GRADES),
        text,
        hint: text,
        mana: count,
        hand: listOf(idAmong('Duel’s cards', known.cards)),
        own: side,
        rival: side,
      }),
    ),
  }
}
