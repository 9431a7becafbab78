import {
  canAttackFrom,
  cardOf,
  type Creature,
  creatureAt,
  creatureOf,
  DEEDS,
  type Duel,
  DUEL_HOOKS,
  DUEL_KEYWORDS,
  type DuelCatalogue,
  groundUnder,
  hasKeyword,
  HERO_HEALTH,
  heroOf,
  type LanePlace,
  lanesOf,
  MANA_LIMIT,
  oppositeOf,
  type Player,
  rivalOf,
  shelterAt,
  type Side,
} from '../../../engine/duel'

// A position as numbers, most of them between 0 and 2. No card is known by its id, so new cards need no new training.

const MEASURES = [
  'health',
  'healthRoot',
  'nearDeath',
  'cards',
  'fewCards',
  'deckLow',
  'mana',
  'spare',
  'rules',
  'vowNear',
  'creatures',
  'fullRow',
  'attack',
  'toughness',
  'bulk',
  'biggest',
  'price',
  'harmless',
  'openAttack',
  'threat',
  'lethal',
  'blockedAttack',
  'doomed',
  'doomedBulk',
  'victors',
  'overkill',
  'sheltered',
  'frail',
  'goodGround',
  'goodGroundInUse',
  'badGround',
  'badGroundInUse',
] as const
const HAND_MEASURES = [
  'handCreatures',
  'handPlayable',
  'handPlayableCost',
  'handDear',
  'handPrice',
  'handDamage',
  'handRemoval',
] as const

/** Where each number of one side goes. */
const AT = Object.fromEntries(
  [...MEASURES, ...HAND_MEASURES, ...DUEL_KEYWORDS, ...DUEL_HOOKS, ...DEEDS].map((name, place) => [
    name,
    place,
  ]),
) as Readonly<
  Record<
    (
      typeof MEASURES | typeof HAND_MEASURES | typeof DUEL_KEYWORDS | typeof DUEL_HOOKS | typeof DEEDS
    )[number],
    number
  >
>
/** After the heroes' deeds comes how far each has been done. */
const SIDE_SIZE = Object.keys(AT).length + DEEDS.length

/** Both sides' numbers, and whose turn it is. */
export const FEATURE_COUNT = 2 * SIDE_SIZE + 1

type Add = (place: number, amount: number) => void

const bulkOf = ({ attack, hp }: Creature): number => Math.sqrt(attack * hp) / 5

function wouldKill(
  catalogue: DuelCatalogue,
  duel: Duel,
  striker: Creature,
  at: LanePlace,
  struck: Creature,
): boolean {
  const wound = hasKeyword(struck, 'Halo') ? 0 : striker.attack - shelterAt(catalogue, duel, at)
  return wound >= struck.hp || (wound > 0 && hasKeyword(striker, 'Wormwood'))
}

function measureFight(
  catalogue: DuelCatalogue,
  duel: Duel,
  at: LanePlace,
  creature: Creature,
  foe: Creature,
  add: Add,
): void {
  const kills = wouldKill(catalogue, duel, creature, oppositeOf(at), foe)
  const first = kills && hasKeyword(creature, 'Keen') && !hasKeyword(foe, 'Keen')
  const dies = !first && wouldKill(catalogue, duel, foe, at, creature)
  add(AT.blockedAttack, creature.attack / 6)
  if (dies) add(AT.doomed, 0.5)
  if (dies) add(AT.doomedBulk, bulkOf(creature))
  if (kills && !dies) add(AT.victors, 0.5)
  if (kills) add(AT.overkill, Math.max(0, creature.attack - foe.hp) / 6)
}

function measureCreature(catalogue: DuelCatalogue, creature: Creature, add: Add): void {
  const { attack, hp, keywords } = creature
  const { cost, triggers } = creatureOf(catalogue, creature.card)
  add(AT.creatures, 0.5)
  add(AT.attack, attack / 6)
  add(AT.toughness, hp / 8)
  add(AT.bulk, bulkOf(creature))
  add(AT.price, cost / 8)
  if (attack === 0) add(AT.harmless, hp / 6)
  if (hp === 1) add(AT.frail, 0.5)
  for (const keyword of keywords) add(AT[keyword], (2 + attack) / 6)
  if (triggers) for (const hook of DUEL_HOOKS) if (triggers[hook]) add(AT[hook], (2 + cost) / 6)
}

function measureRow(catalogue: DuelCatalogue, duel: Duel, side: Side, add: Add): void {
  let [open, biggest] = [0, 0]
  for (const at of lanesOf(side)) {
    const creature = creatureAt(duel, at)
    const ground = groundUnder(catalogue, duel, at)
    if (ground) {
      const good = ground.target === 'Own Lane'
      add(good ? AT.goodGround : AT.badGround, ground.cost / 2)
      if (creature && !ground.triggers?.Advent)
        add(good ? AT.goodGroundInUse : AT.badGroundInUse, bulkOf(creature) + 0.3)
    }
    if (creature === null) continue
    measureCreature(catalogue, creature, add)
    add(AT.sheltered, shelterAt(catalogue, duel, at) / 2)
    biggest = Math.max(biggest, bulkOf(creature))
    const foe = creatureAt(duel, oppositeOf(at))
    if (foe) measureFight(catalogue, duel, at, creature, foe, add)
    else if (creature.sick ? !ground?.binds : canAttackFrom(catalogue, duel, at)) open += creature.attack
  }
  const { hp } = duel.players[rivalOf(side)]
  add(AT.biggest, biggest)
  add(AT.openAttack, open / 6)
  add(AT.threat, Math.min(1, open / hp))
  add(AT.lethal, Number(open >= hp))
  add(AT.fullRow, Number(!duel.players[side].lanes.includes(null)))
}

function measureHero(
  catalogue: DuelCatalogue,
  { hero, hp, hand, deck, maxMana, spare, rules, vow }: Player,
  add: Add,
): void {
  add(AT.health, hp / HERO_HEALTH)
  add(AT.healthRoot, Math.sqrt(hp / HERO_HEALTH))
  add(AT.nearDeath, Math.max(0, 7 - hp) / 6)
  add(AT.cards, hand.length / 4)
  add(AT.fewCards, Math.max(0, 3 - hand.length) / 3)
  add(AT.deckLow, Math.max(0, 4 - deck.length) / 4)
  add(AT.mana, maxMana / MANA_LIMIT)
  add(AT.spare, spare / 2)
  add(AT.rules, rules.length / 2)
  if (hero === null) return
  const { deed, goal } = heroOf(catalogue, hero).vow
  add(AT[deed], 0.5)
  add(AT[deed] + DEEDS.length, (vow / goal) ** 2)
  add(AT.vowNear, Math.max(0, 4 * (vow / goal) - 2))
}

function measureHand(catalogue: DuelCatalogue, { hand, maxMana }: Player, add: Add): void {
  for (const { card } of hand) {
    const definition = cardOf(catalogue, card)
    const { cost } = definition
    add(AT.handPrice, cost / 16)
    if (definition.type === 'Creature') add(AT.handCreatures, 1 / 3)
    if (cost > maxMana + 1) add(AT.handDear, (cost - maxMana - 1) / 8)
    else {
      add(AT.handPlayable, 1 / 3)
      add(AT.handPlayableCost, cost / 10)
    }
    if (definition.type !== 'Spell') continue
    for (const effect of definition.effects) {
      if (effect.kind === 'destroy') add(AT.handRemoval, cost / 5)
      if (effect.kind === 'damage' && effect.to !== 'own-hero')
        add(
          definition.target === 'One Enemy' || effect.to === 'heroes' ? AT.handDamage : AT.handRemoval,
          effect.amount / 5,
        )
    }
  }
}

/** The start of a turn as `side` knows it: of the rival's hand, only the size is counted. */
export function featuresOf(
  catalogue: DuelCatalogue,
  duel: Duel,
  side: Side,
  into: Float32Array,
): Float32Array {
  into.fill(0)
  let offset = 0
  const add: Add = (place, amount) => void (into[offset + place] = (into[offset + place] ?? 0) + amount)
  measureHand(catalogue, duel.players[side], add)
  for (const owner of [side, rivalOf(side)]) {
    measureHero(catalogue, duel.players[owner], add)
    measureRow(catalogue, duel, owner, add)
    offset += SIDE_SIZE
  }
  add(0, Number(duel.active === side))
  return into
}
