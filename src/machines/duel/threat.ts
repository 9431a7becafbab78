import {
  apply,
  imagineDuel,
  rivalOf,
  type DuelCatalogue,
  type DuelView,
  type TurnOutlook,
} from '../../engine/duel'

/** A dry run up to the active side's next turn, in which the rival attacks and plays no card. */
export function forecastRound(catalogue: DuelCatalogue, view: DuelView): TurnOutlook {
  let duel = imagineDuel(catalogue, view, 'forecast')
  let loss = 0
  for (const side of [view.active, rivalOf(view.active)]) {
    for (const type of ['attack', 'end'] as const) {
      const outcome = apply(catalogue, duel, { type, side })
      if (!outcome.ok) continue
      duel = outcome.state
      for (const event of outcome.events)
        if (event.type === 'damaged' && event.at.kind === 'hero' && event.at.side === view.active)
          loss += event.amount
    }
  }
  return { loss, result: duel.result }
}
