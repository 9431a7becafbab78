import type { DuelFinding } from '../../../bots/duel/review/finding'
import { playOut } from '../../../bots/duel/review/lines'
import { reviewedIn } from '../../../bots/duel/review/review'
import { type DuelCatalogue, kindOf, type Side } from '../../../engine/duel'
import { duelBilling } from '../../../profile/recording/billing'
import { describeDuelBilling } from '../../../profile/recording/billing-text'
import { healthByTurn } from '../../../profile/recording/duel-health'
import type { DuelStep } from '../../../profile/recording/duel-tape'
import { lastOf, stateAt } from '../../../profile/recording/reel'
import type { DuelRecording } from '../../../storage/recording/open'
import { DUEL_FINDING_NAMES } from '../../../text/duel/findings'
import { reviewOf } from '../../../ui/replay/ReviewScreen'
import type { Film, Programme } from '../../../ui/replay/programme'
import {
  lineNames,
  reviewerIn,
  type Subject,
  type ToldLine,
  type TurningPoint,
} from '../../../ui/replay/review'
import { contenderOn } from '../context/levels'
import { roundOf } from '../table/log'
import { DuelChart } from './DuelChart'
import type { ReviewJob } from './worker'

const BY_VOW = 'The duel was won by a vow, and not on health. '
const LEFT_OUT = ' Turns that today’s rules do not play the same way are left out.'

function startReview(job: ReviewJob): Worker {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  worker.postMessage(job)
  return worker
}

/** `filmOf` films other steps from a moment of the duel. */
export function duelReview(
  catalogue: DuelCatalogue,
  reel: DuelRecording['reel'],
  filmOf: (at: number, steps: readonly DuelStep[], ending: string) => Film,
): Pick<Programme, 'Review' | 'close'> {
  const { first, steps } = reel
  const isShared = kindOf(first) === 'two-players'
  const nameOf = (side: Side): string =>
    side === first.seat && !isShared ? 'You' : contenderOn(catalogue, first, side).name

  function tell(finding: DuelFinding): TurningPoint {
    const { at, kind, side, turn, text, estimate } = finding
    const start = stateAt(reel, at)
    function told(name: string, line: number): ToldLine {
      const { commands, orders, outlook } = line === 0 ? finding.played : finding.other
      const taken = playOut(catalogue, start.duel, commands).map((step) => ({
        ...step,
        before: { ...start, duel: step.before },
        after: { ...start, duel: step.after },
      }))
      // Between two players the table has turned round by then, so that “you” would be the wrong one.
      const ending = isShared ? `${nameOf(side)}’s line ends here.` : outlook
      return { name, orders, outlook, film: () => filmOf(at, taken, ending) }
    }
    return {
      at,
      kind,
      name: DUEL_FINDING_NAMES[kind],
      place: `Round ${roundOf(finding)}${isShared ? `, ${nameOf(side)}` : ''}`,
      column: turn,
      text,
      estimate,
      lines: () => lineNames(finding).map(told),
    }
  }

  const last = lastOf(reel)
  const note = `${last.duel.result?.reason === 'vow' ? BY_VOW : ''}Each turn is judged on nothing but what ${isShared ? 'its player' : 'you'} could see.`
  const subject: Subject = {
    result: describeDuelBilling(duelBilling(last)),
    Chart: (props) => (
      <DuelChart {...props} turns={healthByTurn(first, steps)} seat={first.seat} nameOf={nameOf} />
    ),
    tasks: 'turns',
    note: note + (steps.every(({ faithful }) => faithful) ? '' : LEFT_OUT),
  }
  return reviewOf(
    subject,
    reviewerIn(() => startReview({ catalogue, duel: reviewedIn(reel) }), tell),
  )
}
