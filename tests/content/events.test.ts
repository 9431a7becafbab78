import { describe, expect, test } from 'vitest'
import { catalogue } from '../../src/content'
import { describeConsequences } from '../../src/engine'
import { atEvent, type Game } from '../support/scenario'

const BEFORE = { hp: 60, maxHp: 100, gold: 70, deck: ['strike', 'defend'], items: [] as string[] }

/** Random gains are named by their kind: “relic”, or a card's rarity. */
function belongings({ run, deck, items }: Game): typeof BEFORE {
  const { hp, maxHp, gold } = run
  return {
    hp,
    maxHp,
    gold,
    deck: deck.map((name) => (/^(strike|defend)/.test(name) ? name : catalogue.cards.get(name).rarity)),
    items: items.map((id) => (catalogue.items.get(id).kind === 'relic' ? 'relic' : id)),
  }
}

/** A choice's text, then every way in which it can turn out. Where a card is asked for, it is Defend. */
type Case = [text: string, ...outcomes: Partial<typeof BEFORE>[]]

const leave: Case = ['Nothing happens.', {}]

const CASES: Record<string, Record<string, Case>> = {
  'weeping-statue': {
    drink: ['Heal 22 health.', { hp: 82 }],
    pry: ['Lose 8 health. Gain 55 gold.', { hp: 52, gold: 125 }],
  },
  'broken-font': {
    wash: ['Lose 5 health. Remove a card.', { hp: 55, deck: ['strike'] }],
    fill: ['Gain a Dawn Draught.', { items: ['dawn-draught'] }],
    leave,
  },
  'bone-pedlar': {
    coin: ['Pay 60 gold. Gain a random relic.', { gold: 10, items: ['relic'] }],
    marrow: ['Lose 12 maximum health. Gain a random relic.', { maxHp: 88, items: ['relic'] }],
    leave,
  },
  'fallen-choir': {
    sing: ['Lose 12 health. Gain a random Rare card.', { hp: 48, deck: ['strike', 'defend', 'Rare'] }],
    listen: ['Gain 5 maximum health.', { hp: 65, maxHp: 105 }],
  },
  'sealed-reliquary': {
    break: ['60%: gain a random relic. 40%: lose 16 health.', { items: ['relic'] }, { hp: 44 }],
    scrape: ['Gain 15 gold. Gain a Shard.', { gold: 85, items: ['shard'] }],
  },
  'ashen-scriptorium': {
    study: ['Lose 6 health. Upgrade a card.', { hp: 54, deck: ['strike', 'defend+'] }],
    pocket: ['Gain a random Uncommon card.', { deck: ['strike', 'defend', 'Uncommon'] }],
    leave,
  },
  'mirror-pool': {
    trade: ['Pay 25 gold. Duplicate a card.', { gold: 45, deck: ['strike', 'defend', 'defend'] }],
    bathe: ['Heal 12 health.', { hp: 72 }],
  },
}

test('every choice of every event has a case', () => {
  const covered = Object.entries(CASES).flatMap(([id, choices]) =>
    Object.keys(choices).map((choice) => `${id} ${choice}`),
  )
  const shipped = catalogue.events.all.flatMap(({ id, choices }) =>
    choices.map((choice) => `${id} ${choice.id}`),
  )
  expect(covered.sort()).toEqual(shipped.sort())
})

describe.each(Object.entries(CASES))('%s', (event, choices) => {
  test.each(Object.entries(choices))('%s', (choice, [text, ...outcomes]) => {
    const { consequences } = catalogue.events.get(event).choices.find(({ id }) => id === choice)!
    expect(describeConsequences(catalogue, consequences)).toBe(text)
    const results = [...'abcdefghijkl'].map((seed) =>
      belongings(atEvent(event, { ...BEFORE, seed }).decide(choice, 'defend')),
    )
    const distinct = (list: object[]) => new Set(list.map((result) => JSON.stringify(result)))
    expect(distinct(results)).toEqual(distinct(outcomes.map((changes) => ({ ...BEFORE, ...changes }))))
  })
})
