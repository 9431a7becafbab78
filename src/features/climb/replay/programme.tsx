import { type Catalogue, endingOf } from '../../../engine/climb'
import { newChronicle } from '../../../profile/chronicle/chronicling'
import { RESULTS } from '../../../profile/endings'
import { runBilling } from '../../../profile/recording/billing'
import { lastOf, stateAt } from '../../../profile/recording/reel'
import type { RunRecording } from '../../../storage/recording/open'
import { counted } from '../../../text/shared/words'
import type { Programme } from '../../../ui/replay/programme'
import { Practice } from './Practice'
import { climbFilm } from './film'
import { climbReview } from './review'
import type { Moment, OnStaged } from './sandbox'

function endingCaption({ reel, fault }: RunRecording): string {
  if (endingOf(lastOf(reel)) === null)
    return fault ? `The bot stopped here (${fault.kind}).` : 'The recording stops here.'
  const { result, score } = runBilling(lastOf(reel))
  return `${RESULTS[result]}, with ${counted(score, 'point')}${reel.verified ? '' : ' (not checked)'}`
}

/** For a run that has ended: the first moment of its last battle. */
function lastStand(moments: readonly Moment[]): number {
  const inBattle = ({ run }: Moment): boolean => run.scene.kind === 'battle'
  const last = moments.findLastIndex(inBattle)
  if (last === -1) return Math.max(0, moments.length - 2)
  return moments.slice(0, last).findLastIndex((moment) => !inBattle(moment)) + 1
}

/** A run's replay, its review, and practice from it. */
export function climbProgramme(catalogue: Catalogue, recording: RunRecording, onStaged: OnStaged): Programme {
  const { reel, printed } = recording
  const { first } = reel
  const start = { run: first, log: [], journal: { run: first.id, at: 0, chronicle: newChronicle(first) } }
  const film = climbFilm(printed, start, reel.steps, endingCaption(recording), onStaged)
  const momentAt = (at: number): Moment => film.moments[at] ?? start

  return {
    film,
    playableAt: (at) => (endingOf(momentAt(at).run) === null ? at : lastStand(film.moments)),
    Practice: (props) => (
      <Practice {...props} moment={momentAt(props.at)} steps={reel.steps} onStaged={onStaged} />
    ),
    ...climbReview(catalogue, reel, (at, steps, ending) =>
      climbFilm(catalogue, { ...momentAt(at), run: stateAt(reel, at) }, steps, ending, onStaged),
    ),
  }
}
