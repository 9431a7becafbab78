import {
  freshCopy,
  versionOf,
  withModifier,
  withModifiers,
  type CardCopy,
  type CardDefinition,
  type InstanceId,
} from '../cards/card'
import { shuffled } from '../chance/pick'
import type { CardModifier, Destination, Effect } from '../effects/vocabulary'
import { looksAhead, reveal, withRolls, type Resolution } from './resolution'
import { HAND_LIMIT, HERO_ID, type Battle, type Pile } from './state'
import { raise, setOff } from './triggers'

/** Where a card that is acting can be, likeliest first. */
const SEARCH_ORDER: readonly Pile[] = ['playing', 'hand', 'discard', 'draw', 'exhaust']

export function rulesOf({ catalogue }: Resolution, copy: CardCopy): CardDefinition {
  return versionOf(catalogue.cards.get(copy.card), copy.upgraded)
}

function without(pile: readonly CardCopy[], card: CardCopy): readonly CardCopy[] {
  const at = pile.findIndex(({ instance }) => instance === card.instance)
  return at < 0 ? pile : pile.toSpliced(at, 1)
}

function including(pile: readonly CardCopy[], card: CardCopy): readonly CardCopy[] {
  return pile.length === 0 ? [card] : pile.toSpliced(pile.length, 0, card)
}

/** A null pile is outside the battle. */
export function moveCard(
  { battle, events }: Resolution,
  card: CardCopy,
  from: Pile | null,
  to: Pile | null,
): void {
  const { piles } = battle
  if (from !== null) piles[from] = without(piles[from], card)
  if (to !== null) piles[to] = including(piles[to], card)
  events.push({ type: 'card-moved', card, from, to })
}

/** Sets off what a card does without being played. */
export function setOffCard(
  resolution: Resolution,
  { card, instance }: CardCopy,
  effects: readonly Effect[],
): void {
  const cause = { kind: 'card', id: card } as const
  setOff(resolution, effects, { actor: HERO_ID, target: null, cause, card: instance, reaction: false })
}

/** By an effect, as opposed to the end of the turn. */
export function discardCard(resolution: Resolution, card: CardCopy): void {
  const { battle } = resolution
  const { lament } = rulesOf(resolution, card)
  moveCard(resolution, card, 'hand', 'discard')
  battle.tally.discarded++
  if (lament !== undefined) setOffCard(resolution, card, lament)
  raise(resolution, battle.hero, 'card-discarded')
}

export function exhaustCard(resolution: Resolution, card: CardCopy, from: Pile): void {
  moveCard(resolution, card, from, 'exhaust')
  raise(resolution, resolution.battle.hero, 'card-exhausted')
}

/** At the end of the turn. */
export function clearHand(resolution: Resolution): void {
  const { piles } = resolution.battle
  const kept: CardCopy[] = []
  const discard = piles.discard.slice()
  for (const card of piles.hand) {
    const { retains, fleeting } = rulesOf(resolution, card)
    if (fleeting) exhaustCard(resolution, card, 'hand')
    else if (retains) kept.push(card)
    else {
      discard.push(card)
      resolution.events.push({ type: 'card-moved', card, from: 'hand', to: 'discard' })
    }
  }
  piles.hand = kept
  piles.discard = discard
}

function reshuffle(resolution: Resolution): void {
  const { piles } = resolution.battle
  piles.draw = withRolls(resolution, 'shuffle', (roll) => shuffled(roll, piles.discard))
  piles.discard = []
  resolution.events.push({ type: 'reshuffled', count: piles.draw.length })
  raise(resolution, resolution.battle.hero, 'reshuffled')
}

/** A forecast knows how many cards the next round will draw, and whether that takes a reshuffle, but not which. */
function drawUnseen(resolution: Resolution, count: number): void {
  const { piles, hero } = resolution.battle
  const wanted = Math.min(count, HAND_LIMIT - piles.hand.length)
  if (wanted > piles.draw.length && piles.discard.length > 0) {
    piles.draw = [...piles.draw, ...piles.discard]
    piles.discard = []
    raise(resolution, hero, 'reshuffled')
  }
  piles.hand = [...piles.hand, ...piles.draw.slice(0, wanted)]
  piles.draw = piles.draw.slice(wanted)
}

/** Until the hand has that many cards, or the draw pile none. */
function drawUpTo(resolution: Resolution, handSize: number): void {
  const { piles } = resolution.battle
  if (piles.hand.length >= handSize || piles.draw.length === 0) return
  reveal(resolution)
  const draw = piles.draw.slice()
  const hand = piles.hand.slice()
  while (hand.length < handSize) {
    const card = draw.pop()
    if (card === undefined) break
    hand.push(card)
    resolution.events.push({ type: 'card-moved', card, from: 'draw', to: 'hand' })
  }
  piles.draw = draw
  piles.hand = hand
}

export function drawCards(resolution: Resolution, count: number): void {
  if (looksAhead(resolution)) return drawUnseen(resolution, count)
  const { piles } = resolution.battle
  const wanted = Math.min(piles.hand.length + count, HAND_LIMIT)
  drawUpTo(resolution, wanted)
  if (piles.hand.length >= wanted || piles.discard.length === 0) return
  reshuffle(resolution)
  drawUpTo(resolution, wanted)
}

/** To the hand, or to the discards when the hand is full. */
export function takeCard(resolution: Resolution, card: CardCopy, from: Pile | null): void {
  const to = resolution.battle.piles.hand.length < HAND_LIMIT ? 'hand' : 'discard'
  if (from !== to) moveCard(resolution, card, from, to)
}

export function createCard(
  resolution: Resolution,
  id: string,
  upgraded = false,
  into: Destination = 'hand',
): void {
  const card = freshCopy(resolution.battle.nextInstance++, id, upgraded)
  if (into === 'hand') takeCard(resolution, card, null)
  else moveCard(resolution, card, null, into)
}

export function findCard(
  { piles }: Battle,
  instance: InstanceId | null,
): { card: CardCopy; pile: Pile } | null {
  if (instance === null) return null
  for (const pile of SEARCH_ORDER) {
    const card = piles[pile].find((copy) => copy.instance === instance)
    if (card !== undefined) return { card, pile }
  }
  return null
}

export function replaceCard({ battle, events }: Resolution, pile: Pile, card: CardCopy): void {
  battle.piles[pile] = battle.piles[pile].map((other) => (other.instance === card.instance ? card : other))
  events.push({ type: 'card-changed', card })
}

/** A gain that outlasts the battle is made once a battle by each copy, so stalling cannot pay. */
export function modifyCard(resolution: Resolution, pile: Pile, card: CardCopy, modifier: CardModifier): void {
  const { battle } = resolution
  if (modifier.lasts === 'run') {
    if (battle.grown.includes(card.instance)) return
    battle.grown = [...battle.grown, card.instance]
  }
  replaceCard(resolution, pile, withModifier(card, modifier))
}

export function expireTurnModifiers(resolution: Resolution): void {
  const { piles } = resolution.battle
  let pile: Pile
  for (pile in piles) {
    for (const card of piles[pile]) {
      if (card.modifiers.length === 0 || !card.modifiers.some(({ lasts }) => lasts === 'turn')) continue
      const lasting = card.modifiers.filter(({ lasts }) => lasts !== 'turn')
      replaceCard(resolution, pile, withModifiers(card, lasting))
    }
  }
}

export function changeEnergy({ battle, events }: Resolution, change: number): void {
  if (change === 0) return
  battle.energy += change
  events.push({ type: 'energy-changed', change, energy: battle.energy })
}
