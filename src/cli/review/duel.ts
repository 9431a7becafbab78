import type { DuelFinding } from '../../bots/duel/review/finding'
import { duelFindingsIn, reviewedIn } from '../../bots/duel/review/review'
import { catalogue } from '../../content'
import { kindOf, rivalOf, type Side } from '../../engine/duel'
import { duelBilling } from '../../profile/recording/billing'
import { healthByTurn } from '../../profile/recording/duel-health'
import { lastOf } from '../../profile/recording/reel'
import type { DuelRecording } from '../../storage/recording/open'
import { printable } from '../../storage/save/printable'
import { DUEL_FINDING_NAMES } from '../../text/duel/findings'
import { formatJson, formatTable } from '../shared/format'
import { summariseRecording } from '../shared/recording'

const roundOf = (turn: number): number => Math.ceil(turn / 2)

export function reviewOfDuel(recording: DuelRecording, json: boolean): string {
  const { reel, fault = null } = recording
  const { seat } = reel.first
  const playerOn = (side: Side | null): 1 | 2 => (side === seat ? 1 : 2)
  const turns = healthByTurn(reel.first, reel.steps)
    .slice(1)
    .map(({ turn, side, hp }) => ({ turn, player: playerOn(side), hp: [hp[seat], hp[rivalOf(seat)]] }))
  const findings = duelFindingsIn(catalogue.duel, reviewedIn(reel))
  if (json) {
    const { mode: _, ...billing } = duelBilling(lastOf(reel))
    const moments = findings.map(({ turn, side, kind, text, estimate, at, played, other }) => ({
      turn,
      round: roundOf(turn),
      player: playerOn(side),
      kind,
      text,
      estimate,
      move: at,
      played: played.orders,
      other: other.orders,
    }))
    return formatJson({ ...billing, verified: reel.verified, fault, turns, moments })
  }

  const isShared = kindOf(reel.first) === 'two-players'
  function paragraphOf({ turn, side, kind, text, played, other }: DuelFinding): string {
    const place = `Turn ${turn} (round ${roundOf(turn)}${isShared ? `, Player ${playerOn(side)}` : ''})`
    return [
      `${place}: ${DUEL_FINDING_NAMES[kind]}`,
      text,
      `Played: ${played.orders.join('. ')}. ${played.outlook}`,
      `Other:  ${other.orders.join('. ')}. ${other.outlook}`,
    ].join('\n  ')
  }
  const names = isShared ? ['Player 1', 'Player 2'] : ['You', 'Rival']
  const rows = turns.map(({ turn, player, hp }) => [turn, names[player - 1] ?? '', ...hp])
  const moments =
    findings.length > 0 ? findings.map(paragraphOf) : ['The review found nothing that it is sure of.']
  const summary = summariseRecording(recording).map(printable).join('\n')
  return [summary, formatTable(['Turn', 'Played by', ...names], rows), ...moments].join('\n\n')
}
