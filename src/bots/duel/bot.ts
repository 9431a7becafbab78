import {
  imagineDuel,
  legalCommands,
  type DuelCatalogue,
  type DuelCommand,
  type DuelView,
} from '../../engine/duel'

/** All that a bot is told. */
export interface DuelSituation {
  readonly catalogue: DuelCatalogue
  readonly view: DuelView
  /** Made from the view. It is the bot's only source of chance. */
  readonly guess: string
  /** Never empty. */
  readonly legal: readonly DuelCommand[]
}

/** Returns one of `legal`. */
export type DuelBot = (situation: DuelSituation) => DuelCommand

/** Tells games and moments apart by what is on show, and by nothing else. */
function guessFor({ turn, players }: DuelView): string {
  const shown = players.flatMap(({ hp, mana, hand, lanes }) => [
    hp,
    mana,
    ...hand.map(({ card }) => card),
    ...lanes.map((creature) => creature?.instance),
  ])
  return [turn, ...shown].join()
}

/**
 * What the bot would do now, or null when it is not its turn or the duel is over. It takes only a view and
 * keeps nothing between calls, so it cannot cheat, and it can run in a worker.
 */
export function chooseDuelCommand(
  catalogue: DuelCatalogue,
  view: DuelView,
  bot: DuelBot,
): DuelCommand | null {
  if (view.active !== view.side) return null
  const guess = guessFor(view)
  const legal = legalCommands(catalogue, imagineDuel(catalogue, view, guess))
  return legal.length > 1 ? bot({ catalogue, view, guess, legal }) : (legal[0] ?? null)
}
