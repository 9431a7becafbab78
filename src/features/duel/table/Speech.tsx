import { createEffect, createMemo, For, type JSX, untrack } from 'solid-js'
import { type DuelRival, type DuelView, type Match, SIDES } from '../../../engine/duel'
import { useAside } from '../../../ui/kit/aside'
import { useTransients } from '../../../ui/kit/transient'
import { hasSaid, lastRemark, type Remark, remarkOnHealth } from './voice'

const SPEECH_MS = 5000

interface SpeechProps {
  readonly rival: DuelRival
  readonly match: Match
  readonly view: DuelView
}

/** What a rival says, as the table comes to show its occasion. A screen reader has it from the log, with the move. */
export function Speech(props: SpeechProps): JSX.Element {
  const { rival, match } = untrack(() => ({ ...props }))
  const [spoken, say] = useTransients<Remark>(SPEECH_MS)
  const said = new Set<Remark>(
    (['greeting', 'ahead', 'behind'] as const).filter((line) => hasSaid(rival, match, line)),
  )
  // Elsewhere the last word is part of the outcome.
  const hasLastWord = useAside() !== undefined
  const due = createMemo((): (Remark | null)[] => {
    const { players, side, result } = props.view
    if (result !== null) return hasLastWord ? [lastRemark(props.view, side)] : []
    return ['greeting', ...SIDES.map((each) => remarkOnHealth(rival, each === side, players[each].hp))]
  })
  createEffect(() => {
    for (const remark of due()) {
      if (remark === null || said.has(remark)) continue
      said.add(remark)
      say(remark)
    }
  })
  return (
    <For each={spoken().slice(-1)}>
      {(remark) => (
        <p class="duel-speech" data-voice={remark}>
          <strong>{rival.name}: </strong>“{rival.voice[remark]}”
        </p>
      )}
    </For>
  )
}
