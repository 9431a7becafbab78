import type { Side, TurnOutlook } from '../../../engine/duel'

export interface Prospects {
  /** Up to the end of this turn, which is certain. */
  readonly turn: TurnOutlook
  /** Up to the player's next turn, if the rival plays nothing. Null in a puzzle, which has no next turn. */
  readonly round: TurnOutlook | null
}

export interface Warning {
  /** The few words on the button. */
  readonly sequel: string
  readonly sentence: string
  readonly loss: number
  readonly wins: boolean
  readonly loses: boolean
}

/** What End turn says would come of it. */
export function warningOf({ turn, round }: Prospects, seat: Side): Warning {
  const { loss, result } = round ?? turn
  const byVow = result?.reason === 'vow'
  const [isOwn, loses] = [result?.winner === seat, result !== null && result.winner !== seat]
  const says = (sequel: string, sentence: string): Warning => ({
    sequel,
    sentence,
    loss,
    loses,
    wins: isOwn && turn.result !== null,
  })
  if (turn.result !== null) {
    if (isOwn)
      return byVow ? says('and win: vow', 'You will win by your vow.') : says('and win', 'You will win.')
    return byVow
      ? says('and lose: vow', 'You will lose to the rival’s vow.')
      : says('and lose', 'You will lose.')
  }
  if (round === null) return says('and attack', 'That will not win the puzzle.')

  const harm = `If the rival plays nothing, you will take ${loss} damage`
  if (loses && byVow) return says('then lose: vow', `${harm}, and lose to its vow.`)
  if (loses) return says(`lethal: ${loss}`, `${harm}, and fall.`)
  if (isOwn && byVow) return says('may win: vow', `${harm}, and win by your vow.`)
  return says(loss === 0 ? 'and attack' : `then take ${loss}`, `${harm}.`)
}
