import {
  creatureOf,
  type GroundDefinition,
  groundOf,
  heroOf,
  LANES,
  rivalOf,
  type Creature,
  type CreatureDefinition,
  type Duel,
  type DuelCatalogue,
  type DuelKeyword,
  type Player,
  type Side,
} from '../../engine/duel'

// Everything is counted in points of a creature's attack or health. No card is known by its id.

export const WIN = 200
const BODY = 1
const CARD_IN_HAND = 1.5
const REQUIEM = 1.5
const VESPERS = 2.5
const STRIDE = 1
/** For an Advent, and for each keyword that shows in a creature's numbers once it is in play. */
const ARRIVAL = 1.5
const ON_ARRIVAL: readonly DuelKeyword[] = ['Belated', 'Headlong', 'Hermit']
const SPARE_MANA = 1.4
/** For each mana that it cost. */
const GROUND = 1.5
/** Times the cube of the share that is done, so that only a vow in reach is worth much. */
const VOW = 25
/** Times the root of a hero's health, so that the last points count for most. */
const HERO = 5

/** A fixed part, and a part for each point of attack. */
const KEYWORD_WORTH: Readonly<Record<DuelKeyword, readonly [number, number]>> = {
  Headlong: [0, 0],
  Flit: [0, 0.2],
  Keen: [0, 0.5],
  Swathe: [0, 0.8],
  Breach: [0, 0.15],
  Wormwood: [2.5, 0],
  Tithe: [0, 0.2],
  Halo: [1, 0.5],
  Shelter: [1.5, 0],
  Chorus: [0.5, 0],
  Belated: [0, 0],
  Hermit: [0, 0],
}

function creatureWorth(
  catalogue: DuelCatalogue,
  { card, attack, hp, keywords }: Pick<Creature, 'card' | 'attack' | 'hp' | 'keywords'>,
): number {
  const { triggers } = creatureOf(catalogue, card)
  // Without attack, a creature only ever stands in the way.
  let worth = attack === 0 ? hp / 2 : BODY + attack + hp
  for (const keyword of keywords) worth += KEYWORD_WORTH[keyword][0] + KEYWORD_WORTH[keyword][1] * attack
  return (
    worth +
    (triggers?.Requiem ? REQUIEM : 0) +
    (triggers?.Vespers ? VESPERS : 0) +
    (triggers?.Stride ? STRIDE : 0)
  )
}

/** Of a creature that is yet to be played. */
export function printedWorth(
  catalogue: DuelCatalogue,
  { id, attack, health, keywords = [], triggers }: CreatureDefinition,
): number {
  const arriving =
    keywords.filter((keyword) => ON_ARRIVAL.includes(keyword)).length + Number(triggers?.Advent !== undefined)
  return creatureWorth(catalogue, { card: id, attack, hp: health, keywords }) + ARRIVAL * arriving
}

/** To the side in whose half it lies. It counts for more under a creature, unless it waits for a new one. */
function groundWorth({ cost, target, triggers }: GroundDefinition, creature: Creature | null): number {
  const waits = triggers?.Advent !== undefined || triggers?.Vespers?.[0]?.kind === 'summon'
  const worth = GROUND * cost + ((creature === null) === waits ? 1 : 0)
  return target === 'Own Lane' ? worth : -worth
}

function playerWorth(
  catalogue: DuelCatalogue,
  { hero, hp, spare, vow, hand, lanes, grounds }: Player,
): number {
  let worth = HERO * Math.sqrt(hp) + CARD_IN_HAND * hand.length + SPARE_MANA * spare
  if (hero !== null && vow > 0) worth += VOW * (vow / heroOf(catalogue, hero).vow.goal) ** 3
  for (const lane of LANES) {
    const ground = grounds[lane]
    if (ground) worth += groundWorth(groundOf(catalogue, ground.card), lanes[lane] ?? null)
  }
  for (const creature of lanes) if (creature !== null) worth += creatureWorth(catalogue, creature)
  return worth
}

/** How far ahead `side` stands. */
export function worthOf(catalogue: DuelCatalogue, { players, result }: Duel, side: Side): number {
  if (result?.winner === side) return WIN
  const lead = playerWorth(catalogue, players[side]) - playerWorth(catalogue, players[rivalOf(side)])
  // Some losses are less bad than others, so that a side which sees no way out still makes its best try.
  return result === null ? lead : lead / 10 - WIN
}
