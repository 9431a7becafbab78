import { formatTable, type Cell } from '../format'
import type { Listing } from './listing'

/** One row for each line, with the leading cells on the first only. */
function rowsOf(lead: readonly Cell[], lines: readonly string[]): Cell[][] {
  return lines.map((line, index) => [...(index === 0 ? lead : lead.map(() => '')), line])
}

function deckText(deck: readonly string[]): string {
  return [...new Set(deck)].map((id) => `${deck.filter((other) => other === id).length} ${id}`).join(', ')
}

function labelled({ name, text }: { name: string; text: string }): string {
  return `${name}: ${text}`
}

export function formatListing({ heroes, cards, items, enemies, events, duelCards }: Listing): string {
  return [
    formatTable(
      ['Hero', 'Id', 'Health', 'Gold', 'Deck'],
      heroes.map(({ name, id, health, gold, deck }) => [name, id, health, gold, deckText(deck)]),
    ),
    formatTable(
      ['Card', 'Id', 'Rarity', 'Type', 'Target', 'Cost', 'Text'],
      cards.flatMap(({ name, id, rarity, type, target, cost, text, upgrade }) => [
        [name, id, rarity, type, target, cost, text],
        ...(upgrade === null ? [] : [['  upgraded', '', '', '', '', upgrade.cost, upgrade.text]]),
      ]),
    ),
    formatTable(
      ['Item', 'Id', 'Kind', 'Price', 'Text'],
      items.map(({ name, id, kind, price, text }) => [name, id, kind, price, text]),
    ),
    formatTable(
      ['Enemy', 'Id', 'Tier', 'Health', 'Moves'],
      enemies.flatMap(({ name, id, tier, health, traits, moves }) =>
        rowsOf([name, id, tier, health], [...traits, ...moves.map(labelled)]),
      ),
    ),
    formatTable(
      ['Event', 'Id', 'Choices'],
      events.flatMap(({ name, id, choices }) => rowsOf([name, id], choices.map(labelled))),
    ),
    formatTable(
      ['Duel card', 'Id', 'Rarity', 'Type', 'Cost', 'Attack', 'Health', 'Text'],
      duelCards.map(({ name, id, rarity, type, cost, attack, health, text }) => [
        name,
        id,
        rarity,
        type,
        cost,
        attack ?? '',
        health ?? '',
        text,
      ]),
    ),
  ].join('\n\n')
}
