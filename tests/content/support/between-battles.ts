import { expect } from 'vitest'
import { battle, visit, type Game } from '../../support/scenario'
import type { Check } from '../cases/case'

/** Checks for what a relic does outside a battle. */

/** `health` is what a rest gives a hero of 100, who would otherwise get 30. */
export const restHeals =
  (health: number): Check =>
  (_, id) =>
    expect(visit('campfire', { hp: 10, maxHp: 100, items: [id] }).do({ type: 'rest' }).run.hp).toBe(
      10 + health,
    )

export const shopsCharge =
  (share: number): Check =>
  (_, id) => {
    const prices = (items: string[]) => {
      const { cards, removal } = visit('shop', { items }).scene('shop')
      return [...cards, removal].map(({ price }) => price)
    }
    expect(prices([id])).toEqual(prices([]).map((price) => Math.round(price * share)))
  }

export const victoriesOffer =
  (share: number): Check =>
  (_, id) => {
    const gold = (items: string[]) => battle({ items }).win().scene('victory').offers.gold
    expect(gold([id])).toBe(Math.round(gold([]) * share))
  }

/** A hero with 60 of 100 health, 50 gold and 7 Strikes, who has just taken the relic from a chest. */
export function found(relic: string): Game {
  const game = visit('treasure', { hp: 60, maxHp: 100, gold: 50, deck: Array<string>(7).fill('strike') })
  return game.with({ scene: { kind: 'treasure', relic, gold: 0 } }).do({ type: 'take-treasure' })
}
