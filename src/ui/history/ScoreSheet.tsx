import { createMemo, For, Show, type JSX } from 'solid-js'
import { describeHardship, scoreOf, type RunRecord } from '../../engine'
import { Icon } from '../art/Picture'
import { useCatalogue } from '../game'
import './ScoreSheet.css'

export function ScoreSheet(props: { readonly record: RunRecord; readonly opensLevel: boolean }): JSX.Element {
  const catalogue = useCatalogue()
  const score = createMemo(() => scoreOf(props.record))
  return (
    <>
      <Show when={props.opensLevel && catalogue.hardships[props.record.level]}>
        {(hardship) => (
          <p class="level-opened" data-opened={props.record.level + 1}>
            <Icon id="level" /> <strong>Level {props.record.level + 1} is open.</strong>{' '}
            {describeHardship(catalogue, hardship())}
          </p>
        )}
      </Show>
      <div class="score-sheet" data-score={score().total}>
        <p>
          <Icon id="score" /> <small>Score</small> <strong>{score().total}</strong>
        </p>
        <dl>
          <For each={score().lines}>
            {({ label, points }) => (
              <div>
                <dt>{label}</dt> <dd>+{points}</dd>
              </div>
            )}
          </For>
        </dl>
      </div>
    </>
  )
}
