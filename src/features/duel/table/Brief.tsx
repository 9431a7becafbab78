import { createSignal, For, type JSX, Show } from 'solid-js'
import { type Match, rivalOf, ruleOf, type Side } from '../../../engine/duel'
import { describeRule } from '../../../text/duel/sides'
import { plainText } from '../../../text/shared/phrase'
import { useCatalogue } from '../../../ui/kit/context'
import { useScrollerTabIndex } from '../../../ui/kit/scroll'
import { contenderOn } from '../context/levels'
import './Brief.css'

/** What is special about this duel, kept in sight: a puzzle's task, or the rival's own rule. */
export function Brief(props: { readonly match: Match; readonly seat: Side }): JSX.Element {
  const { duel } = useCatalogue()
  const [box, setBox] = createSignal<HTMLElement>()
  const tabIndex = useScrollerTabIndex(box)
  const rival = (): Side => rivalOf(props.seat)
  const rules = (): readonly string[] => props.match.duel.players[rival()].rules
  return (
    <Show when={props.match.puzzle !== undefined || rules().length > 0}>
      <div ref={setBox} class="duel-brief" tabindex={tabIndex()}>
        <Show when={props.match.puzzle}>
          {(puzzle) => (
            <div data-puzzle={puzzle().id} data-grade={puzzle().grade}>
              <h1>
                {puzzle().name} <small>Win this turn</small>
              </h1>
              <p>{puzzle().text}</p>
            </div>
          )}
        </Show>
        <For each={rules().map((id) => ruleOf(duel, id))}>
          {(rule) => (
            <p data-rule={rule.id}>
              <strong>
                {contenderOn(duel, props.match, rival()).name}’s rule, {rule.name}:
              </strong>{' '}
              {plainText(describeRule(duel, rule, 'rival'))}
            </p>
          )}
        </For>
      </div>
    </Show>
  )
}
