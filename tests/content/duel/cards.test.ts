import { expect, test } from 'vitest'
import { content } from '../../../src/content'
import { cardOf, creatureOf, deckCards, deckProblems, heroAt, targetOf } from '../../../src/engine/duel'
import { printedDuelCard } from '../../../src/text/duel/cards'
import { DUEL_TERMS } from '../../../src/text/duel/glossary'
import { catalogue, foe, own, table } from '../../support/duel'
import { repeatsIn } from '../checks/inspect-content'

const POWERS = catalogue.heroes.map(({ power }) => power)
const RULES = [...catalogue.rivals.map(({ rule }) => rule), ...catalogue.boons]

const PLACES = {
  'Empty Lane': own(1),
  Ally: own(0),
  'Enemy Creature': foe(1),
  'One Enemy': foe(1),
  'Any Creature': foe(1),
  'Own Lane': own(0),
  'Enemy Lane': foe(1),
  'No Target': heroAt(0),
}

/** Each card is played on `2/4 | 1/6 3/5 1/6 | 10 20`, and the turn ends. `=` is a part left as it was. */
const CARDS: Record<string, [shown: string, keywords?: string, drawn?: number]> = {
  'stair-lamplighter': ['2/4 2/4 | = | 12 20', 'Belated'],
  'lent-halo': ['3/4 | = | =', 'Halo'],
  'pew-bearer': ['2/4 3/4 | = | =', 'Shelter Belated'],
  'gilt-squire': ['2/4 2/2 | = | =', 'Halo'],
  'threshold-lancer': ['2/4 3/3 | = | =', 'Keen'],
  'lock-the-wings': ['3/6 | = | ='],
  'marble-caryatid': ['2/4 3/6 | = | =', 'Shelter'],
  'dusk-infirmarian': ['2/6 4/6 | = | =', 'Belated'],
  'halo-smith': ['2/4 4/4 | = | =', 'Halo'],
  'wardens-writ': ['= | 1/6 - 1/6 | 13 20'],
  'the-last-doorkeeper': ['2/4 5/8 | = | =', 'Keen Shelter'],
  'belfry-swift': ['2/4 3/2 | = | =', 'Flit Belated'],
  'star-splinter': ['= | 1/6 3/3 1/6 | ='],
  'orrery-tender': ['2/4 3/3 | = | =', 'Belated', 1],
  updraught: ['= | 1/6 - 1/6 | ='],
  'secondhand-wings': ['4/5 | = | =', 'Headlong Flit'],
  'comet-hound': ['2/4 3/3 | = | =', 'Headlong'],
  'chart-the-dark': ['= | = | =', '', 2],
  'evenstar-fencer': ['2/4 3/3 | = | =', 'Flit Keen'],
  'usher-of-gales': ['2/4 4/4 | 1/6 - 1/6 | ='],
  'wheel-of-eyes': ['2/4 3/7 | = | =', 'Swathe'],
  'daystar-exile': ['2/4 6/5 | = | =', 'Headlong Breach'],
  'cinder-moth': ['2/4 2/3 | 1/6 3/4 1/6 | =', 'Belated'],
  'gold-into-lead': ['= | 1/6 0/5 1/6 | ='],
  'myrrh-asp': ['2/4 1/3 | = | =', 'Wormwood'],
  'bitter-chrism': ['= | 1/6 3/1 1/6 | ='],
  'amber-cordial': ['= | = | 14 20', '', 1],
  'vitriol-sexton': ['2/4 4/4 | 1/6 3/3 1/6 | =', 'Belated'],
  'crucible-child': ['2/4 3/4 | = | ='],
  'burst-retort': ['= | 1/4 3/2 1/4 | ='],
  'walking-athanor': ['2/4 3/6 | 1/5 3/4 1/5 | ='],
  'quicksilver-seraph': ['2/4 5/5 | = | =', 'Flit Halo'],
  'the-bitter-star': ['2/4 3/8 | = | =', 'Swathe Wormwood'],
  'rubble-imp': ['2/4 3/2 | = | 8 20'],
  'spite-of-the-fallen': ['4/4 | = | =', 'Breach'],
  'gutter-gargoyle': ['2/4 4/3 | = | =', 'Breach Belated'],
  'cracked-thurifer': ['2/4 2/3 | = | ='],
  'scorched-psalm': ['= | = | 6 16'],
  'bell-breaker': ['2/4 4/2 | = | =', 'Breach'],
  'sickle-angel': ['2/4 3/5 | = | =', 'Swathe'],
  'loose-keystone': ['= | 1/6 - 1/6 | ='],
  'toppling-saint': ['2/3 6/6 | = | =', 'Breach'],
  'the-vault-gives-way': ['- | 1/1 - 1/1 | ='],
  'throne-eater': ['2/4 9/9 | = | =', 'Breach'],
  'taper-bearer': ['2/4 2/2 | = | =', 'Belated'],
  'feed-the-altar': ['- | = | =', '', 2],
  'ash-cantor': ['3/4 1/4 | = | =', 'Chorus'],
  'epitaph-scribe': ['2/4 3/3 | = | =', 'Belated'],
  'alms-wraith': ['2/4 4/5 | = | =', 'Tithe Belated'],
  'glad-martyr': ['2/4 3/3 | = | ='],
  'light-every-candle': ['3/4 2/1 2/1 2/1 | = | ='],
  'procession-marshal': ['2/4 3/4 1/1 | = | ='],
  'shambling-ossuary': ['2/4 5/4 | = | ='],
  'precentor-of-dusk': ['3/4 5/6 | = | 11 19', 'Chorus'],
  'mother-of-vigils': ['2/4 6/7 | = | =', 'Tithe Halo'],
  'votive-wisp': ['2/4 1/1 | = | ='],
  'loosed-relic': ['2/4 3/3 | = | ='],
  'change-the-guard': ['- - - 3/6 | = | ='],
  'rood-screen': ['2/4 0/7 | = | =', 'Shelter'],
  'pillar-recluse': ['2/4 2/5 | = | =', 'Hermit'],
  'gate-bailiff': ['2/4 4/4 | 1/6 3/5 1/4 | ='],
  'muster-bell': ['2/4 2/2 2/2 2/2 | = | ='],
  'ensign-of-noon': ['3/5 5/6 | = | ='],
  'lay-brother': ['2/4 2/2 | = | ='],
  'sidelong-wind': ['= | 3/5 1/6 1/6 | =', '', 1],
  'wandering-star': ['2/4 2/3 | = | ='],
  'gilded-weathercock': ['2/4 - 2/3 | 1/6 3/5 1/5 | ='],
  'turn-the-heavens': ['- 2/4 | = | ='],
  'shaft-of-starlight': ['4/4 | = | ='],
  retrograde: ['= | - 1/5 3/4 1/5 | ='],
  'meteor-courier': ['2/4 3/4 | = | =', 'Flit'],
  'eclipse-dancer': ['2/4 3/5 | = | =', 'Flit'],
  'the-great-armillary': ['- 2/4 5/7 | 1/6 3/5 1/4 | ='],
  'jarred-homunculus': ['2/4 2/2 | = | ='],
  'maddening-fume': ['= | 1/3 3/5 1/3 | ='],
  'gilding-bath': ['3/5 | = | ='],
  'salamander-stoker': ['2/4 3/4 | = | ='],
  'catching-fever': ['= | 1/3 3/2 1/3 | ='],
  'crooked-scales': ['1/6 | 2/4 3/5 1/6 | ='],
  'the-green-lion': ['2/4 6/6 | 0/6 2/5 0/6 | ='],
  'pawn-the-relics': ['= | = | 8 20', '', 2],
  'crater-squatter': ['2/4 1/4 | = | =', 'Hermit Breach'],
  'goad-of-thorns': ['2/3 | 1/4 3/5 1/6 | 8 20'],
  'hairshirt-zealot': ['2/4 4/5 | = | 9 20'],
  'shed-the-buttresses': ['= | 1/2 3/5 1/6 | ='],
  'runaway-bell': ['2/4 4/3 | 3/5 1/6 1/6 | =', 'Headlong'],
  'sleeper-under-the-nave': ['2/4 6/7 | 1/4 3/3 1/4 | 8 20'],
  'hired-mourner': ['2/4 2/1 | = | ='],
  'share-the-pyre': ['- | - 3/5 1/6 | ='],
  'last-pallbearer': ['2/4 3/3 | = | ='],
  'wax-abbot': ['2/4 4/4 | = | ='],
  'charnel-choir': ['3/4 4/5 | = | =', 'Chorus'],
  // These do nothing on that table. The engine's tests of lanes show what they do on others.
  ...Object.fromEntries(
    [
      'pew-barricade',
      'hallowed-flagstone',
      'sanctuary-chain',
      'leaden-font',
      'spilt-vitriol',
      'broken-stair',
      'hungry-crypt',
      'choir-loft',
      'wayside-shrine',
      'call-to-prayer',
      'bell-book-and-candle',
    ].map((id) => [id, ['= | = | =']]),
  ),
}

test.each(catalogue.cards.map(({ id }) => id))('%s', (id) => {
  const [shown = 'no expectation', keywords = '', drawn = 0] = CARDS[id] ?? []
  const game = table({ hp: 10, hand: [id], lanes: ['2/4/7'] }, { lanes: ['1/6', '3/5', '1/6'] })
  const before = game.shown.split(' | ')
  const [player] = game.play(id, PLACES[targetOf(cardOf(catalogue, id))]).end().duel.players
  expect(game.shown.split(' | ')).toEqual(
    shown.split(' | ').map((part, at) => (part === '=' ? before[at] : part)),
  )
  expect(player.lanes.flatMap((unit) => unit?.keywords ?? []).join(' ')).toBe(keywords)
  expect(player.hand).toHaveLength(drawn)
})

test.each([
  ['cracked-thurifer', '0/1 | - 9/7 | 18 18', 0],
  ['taper-bearer', '0/1 1/1 | - 9/8 | 20 20', 0],
  ['epitaph-scribe', '0/1 | - 9/7 | 20 20', 1],
  ['glad-martyr', '2/3 | - 9/6 | 20 20', 0],
  ['shambling-ossuary', '0/1 3/3 | - 9/4 | 20 20', 0],
  ['jarred-homunculus', '0/1 | - 9/5 | 20 20', 0],
  ['last-pallbearer', '1/1 | - 9/6 | 20 20', 0],
  ['wax-abbot', '0/1 1/1 1/1 1/1 | - 9/5 | 20 20', 0],
])('the Requiem of %s', (id, shown, drawn) => {
  const game = table({ lanes: ['0/1', id] }, { lanes: ['-', '9/9'] }).attack()
  expect([game.shown, game.duel.players[0].hand.length]).toEqual([shown, drawn])
})

test('a recalled creature goes to its owner’s hand, or burns if that is full', () => {
  const recalled = (held: number) =>
    table(
      { hand: ['updraught'] },
      { lanes: ['throne-eater'], hand: Array<string>(held).fill('lent-halo') },
    ).play('updraught', foe(0)).duel.players[1]
  expect(recalled(0).hand).toMatchObject([{ card: 'throne-eater' }])
  expect(recalled(8).discard).toMatchObject([{ card: 'throne-eater' }])
})

test('the set is plain data, with its own names, short texts and legal decks', () => {
  const all = [
    ...catalogue.cards,
    ...POWERS,
    ...RULES,
    ...catalogue.heroes,
    ...catalogue.rivals,
    ...content.cards,
    ...content.items,
    ...content.enemies,
  ]
  const texts = catalogue.cards.map(({ id }) => printedDuelCard(catalogue, id).text)
  expect(structuredClone(catalogue)).toEqual(catalogue)
  expect(deckCards(catalogue).length).toBeGreaterThanOrEqual(100)
  expect(repeatsIn(all.flatMap(({ id, name }) => [id, name]))).toEqual([])
  expect(texts.filter((text) => text.length > 100)).toEqual([])
  expect(
    new Set(
      catalogue.cards.flatMap(({ id }) => printedDuelCard(catalogue, id).terms.map(({ name }) => name)),
    ),
  ).toEqual(new Set(DUEL_TERMS.map(({ name }) => name)))
  expect(
    [...catalogue.decks, ...catalogue.rivals].flatMap(({ cards }) => deckProblems(catalogue, cards)),
  ).toEqual([])
})

test('what termination rests on: every card costs mana, and nothing summoned has a trigger', () => {
  for (const card of [...catalogue.cards, ...POWERS, ...RULES]) {
    if ('cost' in card) expect(card.cost).toBeGreaterThanOrEqual(1)
    for (const effect of card.type === 'Spell' ? card.effects : Object.values(card.triggers ?? {}).flat()) {
      if (effect.kind === 'summon') expect(creatureOf(catalogue, effect.card).triggers).toBeUndefined()
    }
  }
})

test.each([
  ['sanctuary-chain', 'The enemy here cannot attack.'],
  ['wayside-shrine', 'At the end of your turn, summon a 1/1 Votive Wisp here, if there is room.'],
  ['hungry-crypt', 'When an enemy is played here, deal 2 damage to it.'],
  ['share-the-pyre', 'Choose an ally. Destroy the creature opposite. Destroy that ally.'],
  ['change-the-guard', 'Give an ally +1 attack and +2 health. Move it one lane left.'],
  ['trim-a-wick', 'Summon a 1/1 Votive Wisp in an empty lane. Give it +1 attack.'],
])('the text of %s', (id, text) => {
  expect(printedDuelCard(catalogue, id).text).toBe(text)
})
