import { For, type JSX, Show, untrack } from 'solid-js'
import type { DuelLogEntry, Match } from '../../../engine/duel'
import { Picture } from '../../../ui/art/Picture'
import { onceSettled, useSettling } from '../../../ui/input/gestures'
import { Button } from '../../../ui/kit/Button'
import { Dialog } from '../../../ui/kit/Dialog'
import { useCatalogue } from '../../../ui/kit/context'
import { flag } from '../../../ui/kit/dom'
import { contenderOn } from '../context/levels'
import './Curtain.css'

/** The other player's last turn, and whatever the one who is coming has done since. */
function newsOf({ log, duel, seat }: Match): DuelLogEntry[] {
  const isTheirs = ({ own }: DuelLogEntry): boolean => own !== (duel.active === seat)
  const end = log.findLastIndex(isTheirs)
  return log.slice(log.findLastIndex((entry, index) => index < end && !isTheirs(entry)) + 1)
}

interface CurtainProps {
  readonly match: Match
  readonly onTakeSeat: () => void
  readonly onPause: () => void
}

/** Between two players' turns. Both may read it. */
export function Curtain(props: CurtainProps): JSX.Element {
  const { duel } = useCatalogue()
  const settling = useSettling()
  const next = (): ReturnType<typeof contenderOn> => contenderOn(duel, props.match, props.match.duel.active)
  const takeSeat = onceSettled(untrack(() => props.onTakeSeat))
  return (
    <Dialog
      heading={`${next().name}’s turn`}
      class="duel-curtain"
      size="medium"
      data-curtain
      data-settling={flag(settling())}
      dismissAs="Pause"
      onDismiss={props.onPause}
      actions={
        <Button tone="primary" autofocus onClick={takeSeat}>
          Show my hand
        </Button>
      }
    >
      <Picture kind="figures" id={next().figure} />
      <p class="lore">Pass the device to {next().name}, and look away.</p>
      <Show when={props.match.log.length > 0}>
        <ol aria-label="What has happened">
          <For each={newsOf(props.match)}>{({ text }) => <li>{text}</li>}</For>
        </ol>
      </Show>
    </Dialog>
  )
}
