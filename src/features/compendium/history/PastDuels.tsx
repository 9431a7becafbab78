import { createSignal, For, type JSX, Show } from 'solid-js'
import { verdictOf } from '../../../profile/recording/billing-text'
import type { RecordingLabel, ReplayRequest } from '../../../storage'
import { Button } from '../../../ui/kit/Button'
import { ReplayButtons } from '../../../ui/replay/ReplayButtons'
import { describeSize, MOMENT } from './formats'

const PAGE = 20

interface PastDuelsProps {
  readonly labels: readonly RecordingLabel[]
  readonly onReplay: (request: ReplayRequest) => void
  readonly onDelete: (id: string) => void
}

export function PastDuels(props: PastDuelsProps): JSX.Element {
  const [shown, setShown] = createSignal(PAGE)
  return (
    <ul class="past-duels" aria-label="Duels">
      <For each={props.labels.slice(0, shown())}>
        {({ id, endedAt, bytes, duel }) =>
          duel && (
            <li class="panel" data-duel data-result={duel.result}>
              <header>
                <h2>{verdictOf(duel)}</h2>
                <small>
                  {MOMENT.format(endedAt)}, {describeSize(bytes)}
                </small>
                <Button tone="quiet" onClick={() => props.onDelete(id)}>
                  Delete
                </Button>
              </header>
              <p>
                <bdi>{duel.decks[0]}</bdi> against <bdi>{duel.decks[1]}</bdi>, decided in round {duel.round}.
              </p>
              <ReplayButtons source={{ from: 'store', id }} onReplay={props.onReplay} />
            </li>
          )
        }
      </For>
      <Show when={props.labels.length > shown()}>
        <li>
          <Button onClick={() => setShown(shown() + PAGE)}>Show older duels</Button>
        </li>
      </Show>
    </ul>
  )
}
