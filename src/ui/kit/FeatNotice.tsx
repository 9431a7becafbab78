import { createEffect, createMemo, createSignal, type JSX, on, onCleanup, Show } from 'solid-js'
import { Icon } from '../art/Picture'
import './FeatNotice.css'

const SHOWN_MS = 4500

interface FeatNoticeProps<Feat> {
  /** All that the player has. Those that join it are told of. */
  readonly earned: readonly Feat[]
  readonly describe: (feat: Feat) => string
  readonly waiting: boolean
  /** The screen tells of them itself. */
  readonly silent?: boolean
}

/** Tells of each feat as it is earned, one at a time. */
export function FeatNotice<Feat extends { readonly id: string; readonly name: string }>(
  props: FeatNoticeProps<Feat>,
): JSX.Element {
  const [queue, setQueue] = createSignal<readonly Feat[]>([])
  createEffect(
    on(
      () => props.earned,
      (now, before = now) => setQueue((held) => [...held, ...now.filter((feat) => !before.includes(feat))]),
    ),
  )
  createEffect(() => props.silent && queue().length > 0 && setQueue([]))
  const shown = createMemo(() => (props.waiting ? undefined : queue()[0]))
  createEffect(() => {
    if (shown() === undefined) return
    const timer = setTimeout(() => setQueue((held) => held.slice(1)), SHOWN_MS)
    onCleanup(() => clearTimeout(timer))
  })
  return (
    <div class="feat-toast" aria-live="polite">
      <Show when={shown()} keyed>
        {(feat) => (
          <p class="panel" data-feat-earned={feat.id}>
            <Icon id="feat" />
            <span>
              <strong>Feat: {feat.name}</strong> {props.describe(feat)}
            </span>
          </p>
        )}
      </Show>
    </div>
  )
}
