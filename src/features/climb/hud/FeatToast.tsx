import { createMemo, type JSX } from 'solid-js'
import { earnedBy } from '../../../profile/feats'
import { describeGoal, describePrize } from '../../../text/climb/feats'
import { FeatNotice } from '../../../ui/kit/FeatNotice'
import { useCatalogue } from '../../../ui/kit/context'
import { useClimb } from '../context/climb'

/** Tells of each feat as it is earned, but not over a story's words. The run's end has a list of them instead. */
export function FeatToast(props: { readonly waiting: boolean }): JSX.Element {
  const { state } = useClimb()
  const catalogue = useCatalogue()
  const profile = createMemo(() => state().profile)
  const earned = createMemo(() => earnedBy(catalogue, profile()))
  return (
    <FeatNotice
      earned={earned()}
      describe={(feat) => describePrize(catalogue, feat) ?? describeGoal(catalogue, feat.goal)}
      waiting={props.waiting || state().run?.scene.kind === 'narration'}
      silent={state().run?.scene.kind === 'ended'}
    />
  )
}
