import { pickOne } from '../../shared/pick'
import { rollsOf } from '../../shared/stream'
import type { DuelCatalogue, ReadyDeck } from '../definitions/catalogue'
import type { Contender, Match, MatchSetup } from '../definitions/match'
import { type Side, SIDES } from '../definitions/state'
import { startDuel } from './start'

/** The computer's deck: one of the ready ones, and never the one that the player has taken. */
export function dealRival({ decks }: DuelCatalogue, seed: string, taken: string): ReadyDeck {
  return pickOne(
    rollsOf(seed, 'duel rival'),
    decks.filter(({ id }) => id !== taken),
  )
}

/** Without whatever else a ready or saved deck has. */
function contenderOf({ name, cards, hero, rules }: Contender): Contender {
  return { name, cards, ...(hero && { hero }), ...(rules && { rules }) }
}

/** The seed tosses for the first turn, unless `seat` says who has it. */
export function startMatch(
  catalogue: DuelCatalogue,
  { seed, level, own, rival, gauntletRival }: MatchSetup,
  seat: Side = pickOne(rollsOf(seed, 'duel toss'), SIDES),
): Match {
  const [first, second] = seat === 0 ? [own, rival] : [rival, own]
  const duel = startDuel(catalogue, {
    seed,
    decks: [first.cards, second.cards],
    heroes: [first.hero ?? null, second.hero ?? null],
    rules: [first.rules ?? [], second.rules ?? []],
  })
  return {
    level,
    own: contenderOf(own),
    rival: contenderOf(rival),
    ...(gauntletRival && { gauntletRival }),
    seat,
    duel,
    log: [],
  }
}
