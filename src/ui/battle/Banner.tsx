import { Match, Switch, type JSX } from 'solid-js'
import { COLLAPSE_NOTICE, COLLAPSE_ROUND, collapseIn, counted, type Choice } from '../../engine'
import { Icon } from '../art/Picture'

/** The one thing that the player must know before acting, if there is one. */
export function Banner(props: { readonly round: number; readonly choice: Choice | null }): JSX.Element {
  const roundsLeft = (): number => COLLAPSE_ROUND - props.round
  return (
    <div class="banner" role="status">
      <Switch>
        <Match when={props.choice}>
          {(choice) => (
            <p class="panel" data-choice={choice().action}>
              <Icon id="discard" /> Choose {counted(choice().count, 'card')} to discard
            </p>
          )}
        </Match>
        <Match when={roundsLeft() <= COLLAPSE_NOTICE}>
          <p class="panel" data-collapse>
            <Icon id="collapse" />{' '}
            {roundsLeft() > 0
              ? `The temple will collapse in ${counted(roundsLeft(), 'round')}`
              : `The temple is collapsing: you will lose ${collapseIn(props.round + 1)} health next turn`}
          </p>
        </Match>
      </Switch>
    </div>
  )
}
