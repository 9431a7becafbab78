import { lineFrom } from '../../../bots/climb/review/certain'
import type { Finding } from '../../../bots/climb/review/finding'
import type { Catalogue, Run } from '../../../engine/climb'
import { runBilling } from '../../../profile/recording/billing'
import { describeBilling } from '../../../profile/recording/billing-text'
import type { ClimbStep } from '../../../profile/recording/climb-tape'
import { lastOf, stateAt } from '../../../profile/recording/reel'
import type { RunRecording } from '../../../storage/recording/open'
import { FINDING_NAMES } from '../../../text/climb/findings'
import { describeMove } from '../../../text/climb/moves'
import { reviewOf } from '../../../ui/replay/ReviewScreen'
import type { Film, Programme } from '../../../ui/replay/programme'
import {
  lineNames,
  reviewerIn,
  type Subject,
  type ToldLine,
  type TurningPoint,
} from '../../../ui/replay/review'
import { HealthChart } from '../review/HealthChart'
import { startReview } from './reviewer'
import './review.css'

const NOTE = 'Every figure is from a line that was played out, on nothing but what you could see.'
const LEFT_OUT = ' Battles that today’s rules do not play the same way are left out.'
const UNKNOWN = 'An estimate: nobody knows how it would have gone on.'

function outlookOf({ scene, hp }: Run): string {
  if (hp === 0) return 'You fall.'
  return scene.kind === 'victory' ? `Won, with ${hp} health.` : `It leaves ${hp} health.`
}

/** `filmOf` films other steps from a moment of the run. */
export function climbReview(
  catalogue: Catalogue,
  reel: RunRecording['reel'],
  filmOf: (at: number, steps: readonly ClimbStep[], ending: string) => Film,
): Pick<Programme, 'Review' | 'close'> {
  function tell(finding: Finding): TurningPoint {
    const { at, kind, floor, round, text, estimate, healthSaved } = finding
    const start = stateAt(reel, at)
    function told(name: string, line: number): ToldLine {
      const steps = lineFrom(catalogue, start, line === 0 ? finding.played : finding.other)
      const orders = steps.map(({ before, command }) => describeMove(catalogue, before, command))
      const outlook = estimate ? '' : outlookOf(steps.at(-1)?.after ?? start)
      return { name, orders, outlook, film: () => filmOf(at, steps, outlook || UNKNOWN) }
    }
    return {
      at,
      kind,
      name: FINDING_NAMES[kind],
      place: `Floor ${floor}${round === null ? '' : `, round ${round}`}`,
      column: floor,
      text,
      estimate,
      healthSaved: estimate ? undefined : healthSaved,
      lines: () => lineNames(finding).map(told),
    }
  }
  const last = lastOf(reel)
  const subject: Subject = {
    result: describeBilling(catalogue, runBilling(last)),
    Chart: (props) => (
      <HealthChart
        record={last}
        marks={props.marks.map(({ column, tone }) => ({ floor: column, tone }))}
        onMark={props.onMark}
      />
    ),
    tasks: 'turns and choices',
    note: NOTE + (reel.steps.every(({ faithful }) => faithful) ? '' : LEFT_OUT),
  }
  return reviewOf(
    subject,
    reviewerIn(() => startReview(catalogue, reel.steps), tell),
  )
}
