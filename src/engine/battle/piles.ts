import { freshCopy, withModifier, type CardCopy } from '../cards/card'
import { shuffled } from '../chance/pick'
import type { CardModifier } from '../effects/vocabulary'
import { reveal, withRolls, type Resolution } from './resolution'
import { HAND_LIMIT, PILES, type Pile } from './state'

export function moveCard({ battle, events }: Resolution, card: CardCopy, from: Pile | null, to: Pile): void {
  const { piles } = battle
  if (from !== null) piles[from] = piles[from].filter(({ instance }) => instance !== card.instance)
  piles[to] = [...piles[to], card]
  events.push({ type: 'card-moved', card, from, to })
}

export function discardHand(resolution: Resolution): void {
  for (const card of resolution.battle.piles.hand) moveCard(resolution, card, 'hand', 'discard')
}

function reshuffle(resolution: Resolution): void {
  const { piles } = resolution.battle
  piles.draw = withRolls(resolution, 'shuffle', (roll) => shuffled(roll, piles.discard))
  piles.discard = []
  resolution.events.push({ type: 'reshuffled', count: piles.draw.length })
}

export function drawCards(resolution: Resolution, count: number): void {
  const { piles } = resolution.battle
  for (let drawn = 0; drawn < count && piles.hand.length < HAND_LIMIT; drawn++) {
    if (piles.draw.length === 0 && piles.discard.length > 0) reshuffle(resolution)
    const top = piles.draw.at(-1)
    if (top === undefined) return
    reveal(resolution)
    moveCard(resolution, top, 'draw', 'hand')
  }
}

/** Brings a copy into the battle: to the hand, or to the discards when the hand is full. */
export function addCard(resolution: Resolution, card: CardCopy): void {
  moveCard(resolution, card, null, resolution.battle.piles.hand.length < HAND_LIMIT ? 'hand' : 'discard')
}

export function createCard(resolution: Resolution, id: string, upgraded = false): void {
  addCard(resolution, freshCopy(resolution.battle.nextInstance++, id, upgraded))
}

function replaceCard({ battle, events }: Resolution, pile: Pile, card: CardCopy): void {
  battle.piles[pile] = battle.piles[pile].map((other) => (other.instance === card.instance ? card : other))
  events.push({ type: 'card-changed', card })
}

/** A gain that outlasts the battle is made once a battle by each copy, so stalling cannot pay. */
export function modifyCards(resolution: Resolution, pile: Pile, modifier: CardModifier): void {
  const { battle } = resolution
  for (const card of battle.piles[pile]) {
    if (modifier.lasts === 'run') {
      if (battle.grown.includes(card.instance)) continue
      battle.grown = [...battle.grown, card.instance]
    }
    replaceCard(resolution, pile, withModifier(card, modifier))
  }
}

export function expireTurnModifiers(resolution: Resolution): void {
  for (const pile of PILES) {
    for (const card of resolution.battle.piles[pile]) {
      if (!card.modifiers.some(({ lasts }) => lasts === 'turn')) continue
      replaceCard(resolution, pile, {
        ...card,
        modifiers: card.modifiers.filter(({ lasts }) => lasts !== 'turn'),
      })
    }
  }
}

export function changeEnergy({ battle, events }: Resolution, change: number): void {
  if (change === 0) return
  battle.energy += change
  events.push({ type: 'energy-changed', change, energy: battle.energy })
}
