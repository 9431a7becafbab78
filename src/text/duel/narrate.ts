import { type DuelCatalogue, findCard, sourceOf } from '../../engine/duel/definitions/catalogue'
import type { DuelCopy } from '../../engine/duel/definitions/card'
import type { DuelDamaged, DuelEvent, Shift } from '../../engine/duel/definitions/events'
import { type Creature, creatureAt, type Place, type Side } from '../../engine/duel/definitions/state'
import type { DuelView } from '../../engine/duel/view'
import { capitalised, counted, listOfWords } from '../shared/words'

/** What a telling knows besides the event. Each list is by side. */
export interface Setting {
  /** In place of “you” and “the rival”, where both sides read it. */
  readonly names?: readonly string[]
  readonly vowGoals?: readonly (number | undefined)[]
  /** The table just before the event. */
  readonly before?: DuelView
}

/** An event in a sentence, as `reader` would be told it. Null for one that needs no telling. It names no held card. */
export function narrate(
  catalogue: DuelCatalogue,
  reader: Side,
  event: DuelEvent,
  { names, vowGoals, before }: Setting = {},
): string | null {
  const name = ({ card }: DuelCopy): string => sourceOf(catalogue, card).name
  const isYou = (side: Side): boolean => names === undefined && side === reader
  const hero = (side: Side): string => names?.[side] ?? (isYou(side) ? 'you' : 'the rival')
  const whose = (side: Side): string => (isYou(side) ? 'your' : `${hero(side)}’s`)
  const does = (side: Side, verb: string): string =>
    `${capitalised(hero(side))} ${verb}${isYou(side) ? '' : 's'}`

  function blow({ source, target, at, amount, haloBroke }: DuelDamaged): string {
    const [who, whom] = [source ? name(source) : 'Fatigue', target ? name(target) : hero(at.side)]
    return haloBroke ? `${who} breaks the Halo of ${whom}.` : `${who} deals ${amount} to ${whom}.`
  }

  function step({ from, to, creature }: Shift): string {
    const way = from.side === to.side ? `moves to lane ${to.lane + 1}` : `crosses to ${whose(to.side)} side`
    return `${name(creature)} ${way}.`
  }

  const stood = (at: Place): Creature | null => (before && at.kind === 'lane' ? creatureAt(before, at) : null)

  function change(at: Place, now: Creature): string {
    const old = stood(at) ?? now
    const gained = now.keywords.filter((keyword) => !old.keywords.includes(keyword))
    const [numbers, gains] = [`is now ${now.attack}/${now.hp}`, `gains ${listOfWords(gained)}`]
    if (gained.length === 0) return `${name(now)} ${numbers}.`
    return `${name(now)} ${old.attack === now.attack && old.hp === now.hp ? gains : `${numbers}, and ${gains}`}.`
  }

  switch (event.type) {
    case 'turn-began':
      return `${capitalised(whose(event.side))} turn.`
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
      return `It lies in ${whose(event.at.side)} lane ${event.at.lane + 1}.`
    case 'shifted':
      return event.moves.map(step).join(' ')
    case 'moved':
      return step(event)
    case 'triggered':
      // A creature's effects speak for themselves.
      return findCard(catalogue, event.source.card)?.type === 'Creature'
        ? null
        : `${name(event.source)} takes effect.`
    case 'vowed': {
      const goal = vowGoals?.[event.side]
      return `${capitalised(whose(event.side))} vow stands at ${event.vow}${goal ? ` of ${goal}` : ''}.`
    }
    case 'arrived':
      return event.summoner && `${name(event.summoner)} summons ${name(event.creature)}.`
    case 'damaged':
      return blow(event)
    case 'healed': {
      const creature = stood(event.at)
      const whom = event.at.kind === 'hero' ? hero(event.at.side) : creature ? name(creature) : 'a creature'
      return event.gained > 0 ? `${name(event.source)} heals ${whom} by ${event.gained}.` : null
    }
    case 'changed':
      return event.cause === 'effect' ? change(event.at, event.creature) : null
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
