import type { Catalogue } from '../catalogue'
import { plainText, sentence } from '../effects/phrase'
import type { Consequence } from './definitions'
import type { RunChange } from './events'

function clause(catalogue: Catalogue, consequence: Consequence): string {
  switch (consequence.kind) {
    case 'gain-gold':
      return `gain ${consequence.amount} gold`
    case 'pay-gold':
      return `pay ${consequence.amount} gold`
    case 'heal':
      return `heal ${consequence.amount} health`
    case 'wound':
      return `lose ${consequence.amount} health`
    case 'max-health':
      return `${consequence.amount > 0 ? 'gain' : 'lose'} ${Math.abs(consequence.amount)} maximum health`
    case 'item':
      return `gain a ${catalogue.items.get(consequence.item).name}`
    case 'random-relic':
      return 'gain a random relic'
    case 'random-card':
      return `gain a random ${consequence.rarity} card`
    case 'deck':
      return `${consequence.action} a card`
    case 'gamble': {
      const all = (outcome: readonly Consequence[]): string =>
        outcome.map((part) => clause(catalogue, part)).join(' and ') || 'nothing happens'
      return `${consequence.percent}%: ${all(consequence.won)}. ${100 - consequence.percent}%: ${all(consequence.lost)}`
    }
  }
}

export function describeConsequences(catalogue: Catalogue, consequences: readonly Consequence[]): string {
  if (consequences.length === 0) return 'Nothing happens.'
  return consequences.map((consequence) => plainText(sentence([clause(catalogue, consequence)]))).join(' ')
}

export function describeChange(catalogue: Catalogue, change: RunChange): string {
  const byAmount = (amount: number, what: string): string =>
    `${amount < 0 ? 'Lost' : 'Gained'} ${Math.abs(amount)} ${what}.`
  switch (change.type) {
    case 'gold-changed':
      return change.change < 0 ? `Paid ${-change.change} gold.` : byAmount(change.change, 'gold')
    case 'health-changed':
      return change.change < 0 ? byAmount(change.change, 'health') : `Healed ${change.change} health.`
    case 'max-health-changed':
      return byAmount(change.change, 'maximum health')
    case 'card-gained':
      return `Gained ${catalogue.cards.get(change.card.card).name}.`
    case 'card-upgraded':
      return `Upgraded ${catalogue.cards.get(change.card.card).name}.`
    case 'card-removed':
      return `Removed ${catalogue.cards.get(change.card.card).name}.`
    case 'item-gained':
      return `Gained ${catalogue.items.get(change.item).name}.`
    case 'item-lost':
      return `Spent ${catalogue.items.get(change.item).name}.`
  }
}
