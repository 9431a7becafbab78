import {
  apply,
  type Duel,
  type DuelCatalogue,
  findHero,
  type Player,
  rivalOf,
  type Side,
} from '../../engine/duel'
import { playing } from '../shared/findings'
import { capitalised, counted } from '../shared/words'

// A review speaks to the side whose turn it was.

export const DUEL_FINDING_NAMES = {
  'missed-win': 'A missed win',
  'way-out': 'A way out',
  'doubtful-turn': 'A doubtful turn',
  'beat-the-bot': 'Better than the bot',
} as const

export type DuelFindingKind = keyof typeof DUEL_FINDING_NAMES

/** What one way to finish a turn comes to. */
export interface LineFacts {
  readonly side: Side
  /** Its cards and power, in order. */
  readonly plays: readonly string[]
  readonly end: Duel
}

/** Two lines with the same plays differ only in where those land. */
function doing({ plays }: LineFacts, than: LineFacts): string {
  if (plays.length === 0 || plays.join() !== than.plays.join()) return playing(plays)
  return `aiming ${plays.length > 1 ? 'the same plays' : plays.join()} differently`
}

function meansOf(catalogue: DuelCatalogue, { side, end }: LineFacts): string {
  const vow = findHero(catalogue, end.players[side].hero ?? '')?.vow
  if (end.result?.reason === 'vow' && vow) return `by keeping the vow “${vow.name}”`
  return end.result?.reason === 'fatigue' ? 'by leaving the rival to its fatigue' : 'by damage'
}

/** `winner` is who really won, if anyone did. */
export function tellMissedWin(
  catalogue: DuelCatalogue,
  line: LineFacts,
  played: LineFacts,
  winner: Side | undefined,
): string {
  const sequel = winner === line.side ? ' You won later all the same.' : ' You went on to lose.'
  const win = `${capitalised(doing(line, played))} would have won the duel there, ${meansOf(catalogue, line)}.`
  return winner === undefined ? win : win + sequel
}

/** `atOnce` says that the played line lost before the rival could act. */
export function tellWayOut(line: LineFacts, played: LineFacts, atOnce: boolean): string {
  const fault = atOnce ? 'Your own turn lost the duel.' : 'You left the rival a win without playing a card.'
  return `${fault} ${capitalised(doing(line, played))} would have stopped that, which promises nothing about the rival’s hand.`
}

/** The bot's figures are rough, and it is never sure. */
const roughly = (chance: number): string => `${Math.min(95, Math.max(5, Math.round(chance * 20) * 5))}%`

/** With the bot's estimate, from 0 to 1, that it goes on to win. */
export type RatedLine = LineFacts & { readonly chance: number }

export function tellDoubt(bots: RatedLine, played: RatedLine): string {
  return `An estimate: the bot prefers ${doing(bots, played)}. It puts your chances at about ${roughly(bots.chance)} that way, and ${roughly(played.chance)} as you played.`
}

export function tellPraise(played: RatedLine, bots: RatedLine): string {
  const own = played.end.result ? 'and yours won the duel' : `and ${roughly(played.chance)} after yours`
  return `An estimate: the bot overlooked ${doing(played, bots)}. It puts your chances at about ${roughly(bots.chance)} after its own line, ${own}.`
}

/** How things stand after a line, and what the rival's attack would then do if it played nothing. */
export function tellStanding(catalogue: DuelCatalogue, { side, end }: LineFacts): string {
  if (end.result) return end.result.winner === side ? 'You win.' : 'You lose.'
  const rival = rivalOf(side)
  const holdings = ({ hp, lanes }: Player): string =>
    `${hp} health, ${counted(lanes.filter(Boolean).length, 'creature')}`
  const attack = apply(catalogue, end, { type: 'attack', side: rival })
  const { players, result } = attack.ok ? attack.state : end
  const loss = end.players[side].hp - players[side].hp
  const threat =
    result?.winner === rival ? ', threatening to win' : loss > 0 ? `, threatening ${loss} damage` : ''
  return `You: ${holdings(end.players[side])}. Rival: ${holdings(end.players[rival])}${threat}.`
}

/** For a line that goes on through a turn in which the rival plays nothing. */
export function tellAnswered({ side, end: { result, players } }: LineFacts): string {
  const fate = result ? (result.winner === side ? 'win' : 'lose') : `have ${players[side].hp} health left`
  return `If the rival only attacks, you ${fate}.`
}
