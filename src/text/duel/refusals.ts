import { COPY_LIMIT, DECK_SIZE, type DeckProblem, type DuelRefusal, type DuelTarget } from '../../engine/duel'
import { counted } from '../shared/words'

const PLAIN_REASONS = {
  'unknown-command': 'The game has no such command.',
  'duel-over': 'This duel is over.',
  'not-your-turn': 'It is not your turn.',
  'not-in-hand': 'That card is not in your hand.',
  'lane-taken': 'You already have a creature in that lane.',
  'no-power': 'Your hero has no power.',
  'power-used': 'You have used your power this turn.',
  'no-mulligan': 'Cards can be put back only once, before your first move.',
} as const

const TARGET_ADVICE: Readonly<Record<DuelTarget, string>> = {
  'Empty Lane': 'Choose one of your empty lanes.',
  Ally: 'Choose one of your creatures.',
  'Enemy Creature': 'Choose an enemy creature.',
  'Any Creature': 'Choose a creature.',
  'Own Lane': 'Choose one of your lanes.',
  'Enemy Lane': 'Choose one of the enemy’s lanes.',
  'One Enemy': 'Choose an enemy creature or the enemy hero.',
  'No Target': 'Play this spell on your own hero.',
}

/** The sentence that the player reads. */
export function explainRefusal(refusal: DuelRefusal): string {
  switch (refusal.code) {
    case 'wrong-phase':
      return refusal.phase === 'act'
        ? 'Attack before you end the turn.'
        : 'You have attacked: all that is left is to end the turn.'
    case 'not-enough-mana':
      return `Not enough mana: it costs ${refusal.cost} and you have ${refusal.mana}.`
    case 'invalid-target':
      return TARGET_ADVICE[refusal.needs]
    default:
      return PLAIN_REASONS[refusal.code]
  }
}

export function explainDeckProblem(problem: DeckProblem): string {
  switch (problem.code) {
    case 'unknown-card':
      return `There is no card “${problem.name}”.${problem.nearest === null ? '' : ` The nearest is ${problem.nearest}.`}`
    case 'summoned-only':
      return `${problem.name} is only ever summoned, and cannot be in a deck.`
    case 'too-many-copies':
      return `A deck may hold at most ${COPY_LIMIT} copies of ${problem.name}.`
    case 'wrong-size':
      return `This deck has ${counted(problem.size, 'card')}, and a deck needs exactly ${DECK_SIZE}.`
  }
}
