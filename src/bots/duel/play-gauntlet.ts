import {
  applyInGauntlet,
  cardOf,
  COPY_LIMIT,
  type DuelCatalogue,
  type Gauntlet,
  type GauntletCommand,
  type Match,
  withMatch,
} from '../../engine/duel'
import type { Fault } from '../shared/fault'
import type { DuelBot } from './bot'
import { playDuel } from './play-duel'
import { printedWorth } from './worth'

/** What an average card of a cost is worth: a fixed part, and a part for each mana. */
const PAR = [2.5, 2.2] as const

/** How far a card is above par. A spell is rated only by what it is aimed at. */
function rating(catalogue: DuelCatalogue, id: string): number {
  const card = cardOf(catalogue, id)
  if (card.type !== 'Creature')
    return card.target === 'Enemy Creature' || card.target === 'One Enemy' ? 1.5 : -0.5
  return printedWorth(catalogue, card) - PAR[0] - PAR[1] * card.cost
}

/** Every bot drafts alike, by the cards' printed numbers, and takes the first hero and boon on offer. */
export function chooseInGauntlet(catalogue: DuelCatalogue, { stage, deck }: Gauntlet): GauntletCommand {
  const byRating = (a: string, b: string): number => rating(catalogue, b) - rating(catalogue, a)
  if (stage.kind === 'draft') {
    const totals = stage.offers.map((pair) => pair.reduce((total, id) => total + rating(catalogue, id), 0))
    return { type: 'choose', offer: totals.indexOf(Math.max(...totals)) }
  }
  if (stage.kind === 'spoils') {
    const [take] = stage.offers
      .filter((id) => deck.filter((held) => held === id).length < COPY_LIMIT)
      .sort(byRating)
    const drop = deck.toSorted(byRating).at(-1)
    return take && drop && byRating(take, drop) < 0 ? { type: 'swap', take, drop } : { type: 'go-on' }
  }
  if (stage.kind === 'ladder') return { type: 'fight' }
  return stage.kind === 'duel' ? { type: 'settle' } : { type: 'choose', offer: 0 }
}

export interface PlayedGauntlet {
  readonly gauntlet: Gauntlet
  /** Those of its duels included. */
  readonly commands: number
  readonly fault: Fault | null
}

/** Lets a bot play to the end. `botsFor` seats it and its rival for each duel. */
export function playGauntlet(
  catalogue: DuelCatalogue,
  start: Gauntlet,
  botsFor: (match: Match) => readonly [DuelBot, DuelBot],
  commandLimit?: number,
): PlayedGauntlet {
  let gauntlet = start
  let commands = 0
  for (; gauntlet.stage.kind !== 'ended'; commands++) {
    if (gauntlet.stage.kind === 'duel') {
      const { match } = gauntlet.stage
      const played = playDuel(catalogue, match.duel, botsFor(match), { commandLimit })
      commands += played.commands
      gauntlet = withMatch(gauntlet, { ...match, duel: played.duel })
      if (played.fault) return { gauntlet, commands, fault: played.fault }
    }
    const command = chooseInGauntlet(catalogue, gauntlet)
    const outcome = applyInGauntlet(catalogue, gauntlet, command)
    if (!outcome.ok)
      return {
        gauntlet,
        commands,
        fault: { kind: 'refused', detail: `${JSON.stringify(command)}: ${outcome.refusal.code}` },
      }
    gauntlet = outcome.state
  }
  return { gauntlet, commands, fault: null }
}
