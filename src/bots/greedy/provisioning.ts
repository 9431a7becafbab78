import { playerView, type Command, type Run } from '../../engine'
import type { Situation } from '../bot'
import { after, best, sum } from '../look-ahead'
import { cardWorth, itemWorth } from '../worth/belongings'
import type { Appraiser } from '../worth/effects'
import { study } from '../worth/study'

const BATTLES_AHEAD = 6
const GOLD_WORTH = 0.3
const MAX_HEALTH_WORTH = 0.3
/** The deck counts by its average card, so that adding a weak one is a loss and removing one a gain. */
const DRAWS_AHEAD = 140
/** An event may gamble, so its choices are tried under several guesses. */
const EVENT_GUESSES = ['a', 'b', 'c', 'd', 'e', 'f']

/** A point of health counts 4 near death and 1 near full. */
function healthWorth({ hp, maxHp }: Run): number {
  return hp * (4 - (hp / maxHp) * 1.5) + maxHp * MAX_HEALTH_WORTH
}

function belongingsWorth(appraiser: Appraiser, run: Run): number {
  const { catalogue } = appraiser
  const items = run.items.map(({ item }) => catalogue.items.get(item))
  return (
    healthWorth(run) +
    run.gold * GOLD_WORTH +
    sum(items, (item) => itemWorth(appraiser, item) * (item.kind === 'relic' ? BATTLES_AHEAD : 1)) +
    (sum(run.deck, (copy) => cardWorth(appraiser, copy)) / run.deck.length) * DRAWS_AHEAD
  )
}

/** At a victory, campfire, shop or event: the command that leaves the hero best off. */
export function provision({ catalogue, view, legal }: Situation): Command {
  const appraiser = { catalogue, habits: study(catalogue, view).habits }
  const views =
    view.scene.kind === 'event' ? EVENT_GUESSES.map((guess) => playerView(view, view.seed + guess)) : [view]
  return best(legal, (command) =>
    sum(views, (guessed) => belongingsWorth(appraiser, after(catalogue, guessed, command))),
  )
}
