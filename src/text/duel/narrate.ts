import { type DuelCatalogue, sourceOf } from '../../engine/duel/definitions/catalogue'
import type { DuelCopy } from '../../engine/duel/definitions/card'
import type { DuelDamaged, DuelEvent } from '../../engine/duel/definitions/events'
import type { Side } from '../../engine/duel/definitions/state'
import { counted } from '../shared/words'

/** An event in a sentence, as `reader` would be told it. Null for one that needs no telling. */
export function narrate(catalogue: DuelCatalogue, reader: Side, event: DuelEvent): string | null {
  const name = ({ card }: DuelCopy): string => sourceOf(catalogue, card).name
  const hero = (side: Side): string => (side === reader ? 'you' : 'the rival')
  const does = (side: Side, verb: string): string => (side === reader ? `You ${verb}` : `The rival ${verb}s`)

  function blow({ source, target, at, amount, haloBroke }: DuelDamaged): string {
    const [who, whom] = [source ? name(source) : 'Fatigue', target ? name(target) : hero(at.side)]
    return haloBroke ? `${who} breaks the Halo of ${whom}.` : `${who} deals ${amount} to ${whom}.`
  }

  switch (event.type) {
    case 'turn-began':
      return event.side === reader ? 'Your turn.' : 'The rival’s turn.'
    case 'played': {
      const lane = !event.spell && event.at.kind === 'lane' ? ` in lane ${event.at.lane + 1}` : ''
      return `${does(event.side, 'play')} ${name(event.card)}${lane}.`
    }
    case 'invoked':
      return `${does(event.side, 'use')} ${name(event.card)}.`
    case 'redrew':
      return event.returned.length === 0
        ? null
        : `${does(event.side, 'put')} back ${counted(event.returned.length, 'card')}.`
    case 'laid':
      return `It lies in lane ${event.at.lane + 1}.`
    case 'shifted':
      return event.moves
        .map(
          ({ from, to, creature }) =>
            `${name(creature)} ${from.side === to.side ? `moves to lane ${to.lane + 1}` : 'changes sides'}.`,
        )
        .join(' ')
    case 'arrived':
      return event.summoner && `${name(event.summoner)} summons ${name(event.creature)}.`
    case 'moved':
      return `${name(event.creature)} moves to lane ${event.to.lane + 1}.`
    case 'damaged':
      return blow(event)
    case 'healed': {
      const whom =
        event.at.kind === 'hero' ? hero(event.at.side) : `the creature in lane ${event.at.lane + 1}`
      return event.gained > 0 ? `${name(event.source)} heals ${whom} by ${event.gained}.` : null
    }
    case 'changed':
      return event.cause === 'effect'
        ? `${name(event.creature)} is now ${event.creature.attack}/${event.creature.hp}.`
        : null
    case 'died':
      return `${name(event.card)} dies.`
    case 'recalled':
      return `${name(event.card)} ${event.burned ? 'is burned, for its owner’s hand is full' : 'returns to its owner’s hand'}.`
    case 'burned':
      return `${does(event.side, 'draw')} ${name(event.card)} into a full hand, and it is burned.`
    case 'duel-ended':
      return `${does(event.result.winner, 'win')}.`
    default:
      return null
  }
}
