import {
  creatureOf,
  rivalOf,
  type Creature,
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
}

function creatureWorth(catalogue: DuelCatalogue, { card, attack, hp, keywords }: Creature): number {
  const { triggers } = creatureOf(catalogue, card)
  // Without attack, a creature only ever stands in the way.
  let worth = attack === 0 ? hp / 2 : BODY + attack + hp
  for (const keyword of keywords) worth += KEYWORD_WORTH[keyword][0] + KEYWORD_WORTH[keyword][1] * attack
  return worth + (triggers?.Requiem ? REQUIEM : 0) + (triggers?.Vespers ? VESPERS : 0)
}

function playerWorth(catalogue: DuelCatalogue, { hp, hand, lanes }: Player): number {
  let worth = HERO * Math.sqrt(hp) + CARD_IN_HAND * hand.length
  for (const creature of lanes) if (creature !== null) worth += creatureWorth(catalogue, creature)
  return worth
}

/** How far ahead `side` stands. */
export function worthOf(catalogue: DuelCatalogue, { players, result }: Duel, side: Side): number {
  if (result !== null) return result.winner === side ? WIN : -WIN
  return playerWorth(catalogue, players[side]) - playerWorth(catalogue, players[rivalOf(side)])
}
