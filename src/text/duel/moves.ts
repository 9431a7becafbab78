import {
  cardOf,
  creatureAt,
  type Duel,
  type DuelCatalogue,
  type DuelCommand,
  type DuelPlay,
  heroOf,
} from '../../engine/duel'
import { listOfWords } from '../shared/words'

const ORDERS = { attack: 'Attack', end: 'End the turn', concede: 'Concede' } as const

function describePlay(catalogue: DuelCatalogue, duel: Duel, command: DuelPlay): string {
  const { side, at } = command
  const { hand, hero } = duel.players[side]
  const id =
    command.type === 'play'
      ? hand.find(({ instance }) => instance === command.card)?.card
      : hero && heroOf(catalogue, hero).power.id
  const card = id ? cardOf(catalogue, id) : null
  const play = `${command.type === 'play' ? 'Play' : 'Use'} ${card?.name ?? 'a card'}`
  if (at.kind === 'hero') return at.side === side ? play : `${play} on the other hero`
  const creature = card?.type === 'Spell' ? creatureAt(duel, at) : null
  const whose = at.side === side ? 'your' : 'the enemy'
  return `${play}${creature ? ` on ${whose} ${cardOf(catalogue, creature.card).name}` : ''} in lane ${at.lane + 1}`
}

/** A command as an order to the side that gives it, without its full stop. */
export function describeDuelMove(catalogue: DuelCatalogue, duel: Duel, command: DuelCommand): string {
  if (command.type === 'play' || command.type === 'power') return describePlay(catalogue, duel, command)
  if (command.type !== 'mulligan') return ORDERS[command.type]
  const returned = duel.players[command.side].hand.filter(({ instance }) => command.cards.includes(instance))
  const names = returned.map(({ card }) => cardOf(catalogue, card).name)
  return names.length === 0 ? 'Keep the hand' : `Put back ${listOfWords(names)}`
}
