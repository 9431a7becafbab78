/** A choice's text, then every way in which it can turn out (see `support/belongings.ts`). */
export type ChoiceCase = [text: string, first: string, ...others: string[]]

const leave: ChoiceCase = ['Nothing happens.', 'nothing']

export const EVENTS: Record<string, Record<string, ChoiceCase>> = {
  'weeping-statue': {
    drink: ['Heal 22 health.', 'hp +22'],
    pry: ['Lose 8 health. Gain 55 gold.', 'hp -8, gold +55'],
  },
  'broken-font': {
    wash: ['Lose 5 health. Remove a card.', 'hp -5, -defend'],
    fill: ['Gain a Dawn Draught.', '+dawn-draught'],
    leave,
  },
  'bone-pedlar': {
    coin: ['Pay 60 gold. Gain a random relic.', 'gold -60, +relic'],
    marrow: ['Lose 12 maximum health. Gain a random relic.', 'max -12, +relic'],
    leave,
  },
  'fallen-choir': {
    sing: ['Lose 12 health. Gain a random Rare card.', 'hp -12, +Rare'],
    listen: ['Gain 5 maximum health.', 'max +5, hp +5'],
  },
  'sealed-reliquary': {
    break: ['60%: gain a random relic. 40%: lose 16 health.', '+relic', 'hp -16'],
    scrape: ['Gain 15 gold. Gain a Shard.', 'gold +15, +shard'],
  },
  'ashen-scriptorium': {
    study: ['Lose 6 health. Upgrade a card.', 'hp -6, upgrades +1'],
    pocket: ['Gain a random Uncommon card.', '+Uncommon'],
    leave,
  },
  'mirror-pool': {
    trade: ['Pay 25 gold. Duplicate a card.', 'gold -25, +defend'],
    bathe: ['Heal 12 health.', 'hp +12'],
  },
  'bell-rope': {
    ring: ['Gain a random relic. Gain the Curse Misgiving.', '+relic, +misgiving'],
    climb: ['Lose 9 health. Upgrade 2 random cards.', 'hp -9, upgrades +2'],
    leave,
  },
  'lost-cherub': {
    shield: ['Gain 8 maximum health. Gain a random Uncommon card.', 'max +8, hp +8, +Uncommon'],
    feed: ['Give up your oldest consumable. Gain a random relic.', '-ember-vial, +relic'],
    rob: ['Gain 70 gold. Gain the Curse Old Debt.', 'gold +70, +old-debt'],
    leave,
  },

  ferryman: {
    fare: ['Pay 35 gold. Remove a card.', 'gold -35, -defend'],
    shard: ['Give up your Shard. Remove a card. Heal 20 health.', '-shard, -defend, hp +20'],
    pole: ['Lose 10 health. Gain 65 gold.', 'hp -10, gold +65'],
    leave,
  },
  'sunken-library': {
    dive: ['Lose 14 health. Gain a random Rare card.', 'hp -14, +Rare'],
    read: ['Upgrade 3 random cards.', 'upgrades +3'],
    stir: ['Turn a card into a random one.', '-defend, +card'],
  },
  'pearl-diver': {
    snatch: ['55%: gain 130 gold. 45%: lose 18 health.', 'gold +130', 'hp -18'],
    salt: ['Give up your Saint’s Salt. Gain 130 gold.', '-saints-salt, gold +130'],
    ring: ['Gain 30 gold.', 'gold +30'],
  },
  'cold-baptistery': {
    under: ['Remove all your Curses. Heal 15 health.', '-misgiving, hp +15'],
    rename: [
      'Lose 6 maximum health. Turn a card into a random one. Upgrade 2 random cards.',
      'max -6, -defend, +card, upgrades +2',
    ],
    feet: ['Heal 18 health.', 'hp +18'],
  },
  'drowned-bride': {
    vow: ['Gain 16 maximum health. Gain the Curse Old Debt.', 'max +16, hp +16, +old-debt'],
    give: ['Lose 8 health. Gain a random relic.', 'hp -8, +relic'],
    leave,
  },
  'tithe-barge': {
    load: ['Gain 150 gold. Gain the Curse Heavy Halo.', 'gold +150, +heavy-halo'],
    skim: ['Gain 40 gold.', 'gold +40'],
    tithe: ['Pay 70 gold. Gain a random relic. Heal 10 health.', 'gold -70, +relic, hp +10'],
  },
  'whale-ribs': {
    sleep: ['Heal 45 health. Gain the Curse Misgiving.', 'hp +45, +misgiving'],
    render: ['Gain an Oil of Wrath. Upgrade 1 random card.', '+oil-of-wrath, upgrades +1'],
    carve: ['Gain 6 maximum health.', 'max +6, hp +6'],
  },
  'flooded-garden': {
    know: ['Gain 7 maximum health. Gain a random Rare card.', 'max +7, hp +7, +Rare'],
    taste: ['50%: gain 12 maximum health. 50%: lose 12 health.', 'max +12, hp +12', 'hp -12'],
    bottle: ['Gain a random consumable.', '+consumable'],
    leave,
  },

  'star-forge': {
    hammer: ['Lose 18 health. Upgrade 4 random cards.', 'hp -18, upgrades +4'],
    tongs: ['Upgrade a card.', 'upgrades +1'],
    finish: ['Gain a random relic.', '+relic'],
    leave,
  },
  'great-lens': {
    stand: ['Lose 12 health. Remove a card. Upgrade 1 random card.', 'hp -12, -defend, upgrades +1'],
    double: ['Pay 40 gold. Duplicate a card.', 'gold -40, +defend'],
    leave,
  },
  'fallen-archangel': {
    truth: ['Gain a random Rare card. Lose 10 health.', '+Rare, hp -10'],
    lie: ['Heal 30 health. Gain the Curse Misgiving.', 'hp +30, +misgiving'],
    relieve: ['Gain a random relic. Gain 5 maximum health.', '+relic, max +5, hp +5'],
  },
  'weighing-room': {
    step: [
      '60%: gain a random relic and heal 15 health. 40%: lose 8 maximum health.',
      '+relic, hp +15',
      'max -8',
    ],
    shed: ['Lose 5 maximum health. Remove a card.', 'max -5, -defend'],
    thumb: ['Pay 80 gold. Gain 14 maximum health.', 'gold -80, max +14, hp +14'],
    leave,
  },
  'stopped-clock': {
    stay: ['Heal 60 health. Gain the Curse Moulting.', 'hp +60, +moulting'],
    wind: ['Gain a random consumable. Gain 45 gold.', '+consumable, gold +45'],
    leave,
  },
  'halo-graveyard': {
    wear: [
      'Gain a random relic. Gain a random Rare card. Gain the Curse Heavy Halo.',
      '+relic, +Rare, +heavy-halo',
    ],
    scrap: ['Lose 8 health. Gain 90 gold.', 'hp -8, gold +90'],
    mend: ['Give up your Shard. Gain 12 maximum health.', '-shard, max +12, hp +12'],
    leave,
  },
  'last-door': {
    open: ['Lose 10 maximum health. Heal 100 health.', 'max -10, hp +60'],
    lock: ['Remove a card. Lose 6 health.', '-defend, hp -6'],
    knock: ['Gain a random Uncommon card. Heal 10 health.', '+Uncommon, hp +10'],
  },
}

type Extras = { deck?: string[]; items?: string[] }

const copies = (count: number, card: string): Extras => ({ deck: Array<string>(count).fill(card) })

/** What a choice says that it needs, and the least that opens it to a deck of 4 Strikes (Ruin) and a Defend (Guardian). */
export const NEEDS: Record<string, [requirement: string, extras: Extras]> = {
  'lost-cherub shield': ['5 Guardian cards', copies(4, 'defend')],
  'lost-cherub feed': ['a consumable', { items: ['ember-vial'] }],
  'ferryman shard': ['a Shard', { items: ['shard'] }],
  'sunken-library read': ['3 Astral cards', copies(3, 'expose')],
  'pearl-diver salt': ['a Saint’s Salt', { items: ['saints-salt'] }],
  'cold-baptistery under': ['a Curse', { deck: ['misgiving'] }],
  'whale-ribs render': ['6 Ruin cards', copies(2, 'strike')],
  'flooded-garden know': ['4 Alchemy cards', copies(4, 'bandage')],
  'star-forge finish': ['6 upgraded cards', copies(6, 'strike+')],
  'fallen-archangel relieve': ['3 Powers', copies(3, 'inner-focus')],
  'halo-graveyard mend': ['a Shard', { items: ['shard'] }],
}
