import { expect, test } from 'vitest'
import { content } from '../../src/api/content'
import { createCatalogue, printedCard, startRun, type Content } from '../../src/api/engine'
import * as e from '../../src/engine/climb/definitions/builders'

/** The game's content with one value set, at a path such as `cards.0.cost`. */
function changed(path: string, value: unknown): Content {
  const copy = JSON.parse(JSON.stringify(content))
  const keys = path.split('.')
  const last = keys.pop()!
  keys.reduce((holder, key) => holder[key], copy)[last] = value
  return copy
}

const placeOf = (path: string): string => `content.${path.replace(/\.(\d+)/g, '[$1]')}`
const relic = `items.${content.items.findIndex(({ kind }) => kind === 'relic')}`
const boss = `enemies.${content.enemies.findIndex(({ phases }) => phases)}`
const spell = content.duel.cards.findIndex(({ type }) => type === 'Spell')
const [{ moves }] = content.enemies
const locked = {
  id: 'a',
  label: '',
  aftermath: '',
  consequences: [],
  requires: { kind: 'upgraded', count: 1 },
}

const consumable = `items.${content.items.findIndex(({ kind }) => kind === 'consumable')}`
const fight = { kind: 'fight', enemies: ['lesser-shade'], tier: 'normal', prize: [] }

/** The first event, as two pages with one choice each. */
function paged(first: unknown[], second: unknown[], secondId = 'second') {
  const page = (id: string, consequences: unknown[]) => ({
    story: '',
    choices: [{ id, label: '', aftermath: '', consequences }],
  })
  return {
    id: content.events[0].id,
    name: '',
    ...page('first', first),
    pages: { next: page(secondId, second) },
  }
}

test('a fault is given with its path, its cause and its entry', () => {
  expect(() => createCatalogue(changed('cards.0.cost', -3))).toThrow(
    'At content.cards[0].cost: this cannot be negative, but it is -3. This is in “strike”.',
  )
})

// prettier-ignore
test.each([
  ['cards.0.cost', 1.5, ': this must be a whole number'],
  ['cards.0.cost', '1', ': expected a number'],
  ['cards.0.upgrade', { cost: undefined }, ': “cost” is missing'],
  ['cards.0.effects.0', { kind: 'explode' }, '.kind: expected one of "damage"'],
  ['cards.0.effects.0', e.damage(NaN), '.amount: expected a number'],
  ['cards.0.upgrade.effects.0', e.antiphon(e.createCard('nope')), '.effects[0].card: none of the cards has the id “nope”'],
  ['cards.0.hero', 'wardn', ': none of the heroes'],
  ['cards.0.archetype', 'nope', ': none of the archetypes'],
  ['cards.0', { ...content.cards[0], exhaust: true }, ': “exhaust” is not a field, but “exhausts” is'],
  ['cards.0', null, ': expected an object'],
  ['cards', [content.cards[0], content.cards[0]], ': [0] and [1] both have the id “strike”'],
  ['heroes', [], ': this has 0 entries'],
  ['heroes.0.health', 0, ': this cannot be less than 1'],
  ['heroes.0.deck.2', 'nope', ': none of the cards'],
  ['heroes.0.relic', 'nope', ': none of the relics'],
  [`${relic}.price`, Infinity, ': this must be finite'],
  [`${relic}.gained`, [{ kind: 'card', card: 'nope' }], '[0].card: none of the cards'],
  [`${relic}.triggers`, [{ on: 'tuesday', effects: [] }], '[0].on: expected one of'],
  ['enemies.0.moves.0.effects.0', e.summon('nope'), '.enemy: none of the enemies'],
  ['enemies.0.moves', [moves[0], moves[0]], ': [0] and [1] both have the id'],
  ['enemies.0.pattern', { kind: 'cycle', moves: ['nope'] }, ': none of its moves has the id “nope”'],
  ['enemies.0.pattern', { kind: 'weighted', weights: { [moves[0].id]: 1 } }, '.weights: two moves at least'],
  [`${boss}.phases.0.pattern`, { kind: 'weighted', weights: { a: 1, b: 1 } }, ': none of its moves'],
  ['events.0.choices', [locked], ': one choice at least must require nothing'],
  ['events.0.choices.0.requires', { kind: 'item', item: 'nope' }, '.item: none of the items'],
  ['events.0.choices.0.consequences', [{ kind: 'gamble', percent: 50, won: [], lost: [{ kind: 'item', item: 'nope' }] }], '[0].lost[0].item: none of the items'],
  ['events.0.choices.0.consequences', Array(2).fill({ kind: 'deck', action: 'remove' }), ': a choice can ask for one card'],
  ['blessings.0.consequences', [{ kind: 'random-relic' }, { kind: 'random-consumable' }], ': a blessing can give one'],
  ['acts.0.encounters.boss.0.0', 'nope', ': none of the enemies'],
  ['acts.0.encounters.elite', [], ': this has 0 entries'],
  ['acts.0.encounters.early.0', Array(6).fill('lesser-shade'), ': this has 6 entries, and may have at most 5'],
  ['acts.0.events.0', 'nope', ': none of the events'],
  ['acts.0.gold.boss', [9, 1], ': the least, 9, is more than the most, 1'],
  ['cards.0.effects.0', { kind: 'aura', modifier: { law: 'nope' } }, '.modifier.law: expected one of'],
  ['cards.0.effects.0', e.engrave('nope' as never, 1), '.glyph: expected one of'],
  ['cards.0.effects.0', e.ring(0), '.times: this cannot be less than 1'],
  ['cards.0.effects.0', e.shed('nope' as never), '.what: expected one of'],
  ['cards.0.burnt', [e.createCard('nope')], '[0].card: none of the cards'],
  ['cards.0.upgrade.twice', 2, ': expected'],
  ['enchantments.0.types', [], ': this has 0 entries'],
  ['enchantments.0.rewrite', 'nope', ': expected one of "sweep"'],
  ['enchantments.0.held', [e.summon('nope')], '[0].enemy: none of the enemies'],
  ['services.0.consequences', [{ kind: 'random-enchantments', enchantment: 'nope', count: 1 }], '[0].enchantment: none of the enchantments'],
  ['services.0.consequences', [{ kind: 'deck', action: { enchantment: 'nope' } }], '[0].action'],
  [`${relic}.rarity`, 'Epic', ': expected one of "Common"'],
  [`${relic}.enchants`, 'nope', ': none of the enchantments'],
  [`${relic}.due`, { act: 2, event: 'nope' }, '.event: none of the events'],
  [`${relic}.campfire`, { label: '', consequences: [{ kind: 'item', item: 'nope' }] }, '.consequences[0].item: none of the items'],
  [`${consumable}.onMap`, [{ kind: 'change-rooms', from: 'battle', to: 'inn' }], '[0].to: expected one of'],
  ['enemies.0.edicts', [{ law: 'nope' }], '[0].law: expected one of'],
  ['enemies.0.moves.0.edicts', [{ stat: 'nope' }], '[0].stat: expected one of'],
  [`${boss}.phases.0.edicts`, [{ stat: 'plays', most: -1 }], '[0].most: this cannot be negative'],
  ['events.0.hero', 'nope', ': none of the heroes'],
  ['events.0', paged([{ kind: 'page', page: 'nope' }], []), ': no later page has the id “nope”'],
  ['events.0', paged([], [{ kind: 'gamble', percent: 1, won: [], lost: [{ kind: 'page', page: 'next' }] }]), ': no later page has the id “next”'],
  ['events.0', paged([], [], 'first'), ': [0] and [1] both have the id “first”'],
  ['events.0.choices.0.consequences', [{ ...fight, enemies: ['nope'] }], '[0].enemies[0]: none of the enemies'],
  ['events.0.choices.0.consequences', [{ ...fight, enemies: Array(6).fill('lesser-shade') }], '[0].enemies: at most 5 enemies'],
  ['events.0.choices.0.consequences', [{ ...fight, tier: 'boss' }], '[0].tier: expected one of'],
  ['acts.0.insteadOf', 'nope', ': none of the acts'],
  ['acts.0.trials', [], ': this has 0 entries'],
  ['acts.0.trials.0.price', [{ kind: 'card', card: 'nope' }], '[0].card: none of the cards'],
  ['acts.0.trials.0.enemies.0', 'nope', ': none of the enemies'],
  ['hardships.0', { kind: 'start', consequence: { kind: 'card', card: 'nope' } }, '.consequence.card: none of the cards'],
  ['tutorial.enemies.0', 'nope', ': none of the enemies'],
  ['rewardPolicy.elite', { COMMON: 0, UNCOMMON: 0, RARE: 0 }, ': one weight at least must be positive'],
  ['duel.cards.0.cost', 0, ': this cannot be less than 1'],
  [`duel.cards.${spell}.effects.0`, { kind: 'summon', to: 'here', card: 'lent-halo' }, '.card: none of the Duel’s creatures'],
  ['duel.cards.0.triggers', { Stride: [{ kind: 'move', to: 'here', way: 'left' }] }, '.Stride: a Requiem or a Stride cannot move'],
  ['duel.heroes.0.power.cost', 0, ': this cannot be less than 1'],
  ['duel.rivals.0.rule.lanes', ['lent-halo'], '[0]: none of the Duel’s creatures and Grounds'],
  ['duel.decks.0.cards', ['nope'], ': There is no card “nope”'],
])('%s as %j is refused', (path, value, cause) => {
  expect(() => createCatalogue(changed(path, value))).toThrow(`At ${placeOf(path)}${cause}`)
})

test.each([
  ['the game’s own', content],
  ['the cards of another catalogue', { ...content, cards: createCatalogue(content).cards.all }],
  [
    'one hero and one act',
    { ...content, heroes: content.heroes.slice(1, 2), acts: content.acts.slice(0, 1) },
  ],
  [
    'no Duel, levels or blessings',
    { ...content, duel: { cards: [], decks: [] }, hardships: [], blessings: [] },
  ],
  ['an event of two pages', changed('events.0', paged([{ kind: 'page', page: 'next' }], [fight]))],
  ['a field of the program’s own', changed('cards.0.note', 'Too weak?')],
  ['an enemy’s health times a fraction', changed('enemies.0.health', 20.5)],
  ['more than a save could hold', changed('cards.0.held', [e.poison(1, 999), e.damage(1, { hits: 500 })])],
])('content with %s is accepted', (_what, own) => {
  expect(printedCard(createCatalogue(own), 'strike').name).toBe('Strike')
})

test('content may leave out an act that another stands in for, share trials, and bring no enchantments', () => {
  const [, cloister, orrery, orchard] = content.acts
  const acts = [cloister, orrery, { ...orrery, id: 'again' }, orchard]
  const own = createCatalogue({ ...content, acts, enchantments: undefined, services: undefined })
  expect(['a', 'b', 'c', 'd'].map((seed) => startRun(own, { id: 'run', seed }).act)).toEqual(
    Array(4).fill(cloister.id),
  )
  expect(() => createCatalogue({ ...content, acts: [orchard] })).toThrow('At content.acts: one act at least')
})
