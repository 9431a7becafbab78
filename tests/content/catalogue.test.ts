import { describe, expect, test } from 'vitest'
import { catalogue, content } from '../../src/content'
import {
  createCatalogue,
  effectsOf,
  ENEMY_LIMIT,
  isPlayable,
  legalCommands,
  printedCard,
  type CardDefinition,
  type Consequence,
  type Effect,
  type Target,
} from '../../src/engine'
import { block, damage, per } from '../../src/engine/effects/builders'
import { atEvent, battle, card, times, visit } from '../support/scenario'

const { heroes, cards, items, enemies, events, acts } = content

/** These effects and all those nested in them. */
function within(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) => {
    const nested =
      effect.kind === 'power' ? effect.trigger.effects : 'effects' in effect ? effect.effects : []
    return [effect, ...within(nested)]
  })
}

function outcomesOf(consequences: readonly Consequence[]): Consequence[] {
  return consequences.flatMap((each) =>
    each.kind === 'gamble' ? outcomesOf([...each.won, ...each.lost]) : [each],
  )
}

/** A trigger's effects choose their own targets, so only what the play itself sets going counts. */
function reachOf(effects: readonly Effect[]): Target {
  const played = within(effects.filter(({ kind }) => kind !== 'power'))
  const reached = played.flatMap((effect) => ('to' in effect ? [effect.to] : []))
  if (reached.includes('target')) return 'One Enemy'
  return reached.includes('foes') || reached.includes('random-foe') ? 'All Enemies' : 'Self'
}

const kebab = (name: string) =>
  name
    .toLowerCase()
    .replace(/[’']/g, '')
    .replace(/[^a-z0-9]+/g, '-')
const versionsOf = (definition: CardDefinition) => [effectsOf(definition, false), effectsOf(definition, true)]

/** The ids of the entries that break a rule. */
function breaking<Entry extends { id: string }>(entries: readonly Entry[], rule: (entry: Entry) => boolean) {
  return entries.filter((entry) => !rule(entry)).map(({ id }) => id)
}

describe('ids', () => {
  test('of cards and items are their names in kebab case', () => {
    expect(breaking([...cards, ...items], ({ id, name }) => id === kebab(name))).toEqual([])
  })

  test('of heroes, enemies, events and acts also drop a leading “The”', () => {
    const named = [...heroes, ...enemies, ...events, ...acts]
    expect(breaking(named, ({ id, name }) => id === kebab(name.replace(/^The /, '')))).toEqual([])
  })

  test('never name both a card and an item, which the console’s “give” could not tell apart', () => {
    expect(breaking(items, ({ id }) => !catalogue.cards.has(id))).toEqual([])
  })

  test('are not repeated among an enemy’s moves or an event’s choices', () => {
    const distinct = (list: readonly { id: string }[]) =>
      new Set(list.map(({ id }) => id)).size === list.length
    expect(breaking(enemies, ({ moves }) => distinct(moves))).toEqual([])
    expect(breaking(events, ({ choices }) => distinct(choices))).toEqual([])
  })

  test('that repeat or are unknown stop the catalogue, by name', () => {
    expect(() => createCatalogue({ ...content, cards: [...cards, card('strike', [])] })).toThrow('“strike”')
    expect(() => catalogue.cards.get('constructor')).toThrow('“constructor”')
  })
})

describe('references resolve', () => {
  test('from heroes to cards, and back', () => {
    expect(breaking(heroes, ({ deck }) => deck.every(catalogue.cards.has))).toEqual([])
    expect(breaking(cards, ({ hero }) => hero === undefined || catalogue.heroes.has(hero))).toEqual([])
  })

  test('from effects to the cards that they make', () => {
    const triggers = [...items.filter((item) => item.kind === 'relic'), ...enemies].flatMap(
      (each) => each.triggers ?? [],
    )
    const holders = [
      ...items.filter((item) => item.kind === 'consumable'),
      ...enemies.flatMap(({ moves }) => moves),
    ]
    const effects = within([
      ...cards.flatMap(versionsOf).flat(),
      ...[...triggers, ...holders].flatMap(({ effects }) => effects),
      ...enemies.flatMap(({ phases = [] }) => phases.flatMap(({ entry }) => entry)),
    ])
    expect(
      effects.filter((effect) => effect.kind === 'create-card' && !catalogue.cards.has(effect.card)),
    ).toEqual([])
  })

  test('from events to items', () => {
    const outcomes = outcomesOf(
      events.flatMap(({ choices }) => choices.flatMap(({ consequences }) => consequences)),
    )
    expect(
      outcomes.filter((outcome) => outcome.kind === 'item' && !catalogue.items.has(outcome.item)),
    ).toEqual([])
  })

  test('from acts to enemies and events, and every enemy and event can be met', () => {
    const groups = acts.flatMap(({ encounters }) => Object.values(encounters).flat())
    expect(new Set(groups.flat())).toEqual(new Set(enemies.map(({ id }) => id)))
    expect(new Set(acts.flatMap((act) => act.events))).toEqual(new Set(events.map(({ id }) => id)))
    expect(groups.filter(({ length }) => length < 1 || length > ENEMY_LIMIT)).toEqual([])
    expect(
      breaking(acts, ({ encounters }) => Object.values(encounters).every(({ length }) => length > 0)),
    ).toEqual([])
  })
})

describe('cards', () => {
  test('declare the target that their effects reach, as consumables do', () => {
    expect(
      breaking(cards, (each) => versionsOf(each).every((effects) => reachOf(effects) === each.target)),
    ).toEqual([])
    expect(
      breaking(items, (item) => item.kind !== 'consumable' || reachOf(item.effects) === item.target),
    ).toEqual([])
  })

  test('that heal Exhaust, and none heals from a lasting trigger', () => {
    const heals = (effects: readonly Effect[]) => within(effects).some(({ kind }) => kind === 'heal')
    expect(breaking(cards, (each) => !versionsOf(each).some(heals) || each.exhausts === true)).toEqual([])
    const powers = (each: CardDefinition) =>
      within(versionsOf(each).flat()).filter(({ kind }) => kind === 'power')
    expect(breaking(cards, (each) => !heals(powers(each)))).toEqual([])
  })

  test('have an upgrade that changes their face, unless they are a Status or a Curse', () => {
    const face = (id: string, upgraded: boolean) => {
      const { cost, text } = printedCard(catalogue, id, upgraded)
      return `${cost} ${text}`
    }
    const sound = (each: CardDefinition) =>
      isPlayable(each) ? face(each.id, true) !== face(each.id, false) : each.upgrade === null
    expect(breaking(cards, sound)).toEqual([])
  })

  test('are all offered but Strike and Defend', () => {
    expect(breaking(cards, ({ basic }) => !basic).sort()).toEqual(['defend', 'strike'])
  })

  test('need no engine change: a new one is offered, described and played from its data alone', () => {
    const effects = [block(3), damage(per('own-block', { each: 2 }))]
    const novel = card('novel', effects, { basic: undefined, cost: 1 })
    const won = visit('battle', {
      deck: ['strike'],
      content: { cards: [catalogue.cards.get('strike'), novel] },
    }).win()
    expect(won.do({ type: 'claim', offer: 'card', card: 'novel' }).deck).toEqual(['strike', 'novel'])
    expect(printedCard(won.catalogue, 'novel').text).toBe(
      'Gain 3 Block. Deal 2 damage for each Block you have.',
    )
    expect(battle({ hand: [novel] }).play('novel').enemy.hp).toBe(94)
  })
})

test('everything has a line of lore', () => {
  expect(breaking([...heroes, ...cards, ...items, ...enemies], ({ lore }) => lore.trim() !== '')).toEqual([])
})

describe.each(enemies)('$id', ({ health, moves, pattern, phases = [] }) => {
  const patterns = [pattern, ...phases.map((phase) => phase.pattern)]

  test('has patterns that name all its moves and no others', () => {
    const named = patterns.flatMap((each) =>
      each.kind === 'cycle'
        ? each.moves
        : [...Object.keys(each.weights), ...(each.first ? [each.first] : [])],
    )
    expect(new Set(named)).toEqual(new Set(moves.map(({ id }) => id)))
  })

  test('always has a move to make, and phases at ever lower health', () => {
    for (const each of patterns) {
      if (each.kind === 'cycle') expect(each.moves.length).toBeGreaterThan(0)
      else expect(Object.values(each.weights).filter((weight) => weight > 0).length).toBeGreaterThan(1)
    }
    const marks = [health, ...phases.map(({ atHealth }) => atHealth), 0]
    expect(marks).toEqual([...new Set(marks)].sort((a, b) => b - a))
  })
})

describe.each(events)('$id', ({ id, choices }) => {
  test('is open to a hero with 1 health, no gold, one upgraded card, full slots and every relic', () => {
    const relics = items.filter(({ kind }) => kind === 'relic').map((item) => item.id)
    const { run } = atEvent(id, {
      maxHp: 1,
      gold: 0,
      deck: ['strike+'],
      items: [...relics, ...times(3, 'ember-vial')],
    })
    expect(legalCommands(catalogue, run)).not.toEqual([])
  })

  test('asks for one card at most in a choice, and never inside a gamble', () => {
    const picks = (list: readonly Consequence[]) => list.filter(({ kind }) => kind === 'deck').length
    expect(
      breaking(
        choices,
        ({ consequences }) => picks(outcomesOf(consequences)) === Math.min(1, picks(consequences)),
      ),
    ).toEqual([])
  })
})
