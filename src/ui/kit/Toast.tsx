import { createEffect, createSignal, on, onCleanup, Show, type JSX } from 'solid-js'
import './Toast.css'

const SHOWN_MS = 2600

export interface Notice {
  readonly code: string
  readonly text: string
}

/** Shows each new refusal for a moment. */
export function Toast(props: { readonly notice: Notice | null }): JSX.Element {
  const [expired, setExpired] = createSignal<Notice | null>(null)
  createEffect(
    on(
      () => props.notice,
      (notice) => {
        const timer = notice && setTimeout(() => setExpired(notice), SHOWN_MS)
        onCleanup(() => clearTimeout(timer ?? undefined))
      },
    ),
  )
  return (
    <div class="toast" role="status">
      <Show when={props.notice !== expired() && props.notice}>
        {(notice) => (
          <p class="panel" data-refusal={notice().code}>
            {notice().text}
          </p>
        )}
      </Show>
    </div>
  )
}
