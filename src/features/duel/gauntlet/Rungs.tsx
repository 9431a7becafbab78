import { For, type JSX } from 'solid-js'
import { type Gauntlet, gauntletRivalOf, heroOf, winsOf } from '../../../engine/duel'
import { useCatalogue } from '../../../ui/kit/context'
import { gauntletFigure } from '../context/levels'
import { Likeness } from '../decks/Likeness'

interface RungsProps {
  readonly gauntlet: Gauntlet
  /** The place of the rival who is being looked at. */
  readonly shown: number
  readonly onShow: (place: number) => void
}

const STATES = { beaten: 'beaten', next: 'next', ahead: 'still to come' } as const

/** The ladder's rivals in a row, of whom one is looked at. */
export function Rungs(props: RungsProps): JSX.Element {
  const { duel } = useCatalogue()
  function stateOf(place: number): keyof typeof STATES {
    const wins = winsOf(props.gauntlet)
    return place < wins ? 'beaten' : place === wins ? 'next' : 'ahead'
  }
  return (
    <div class="rungs" role="radiogroup" aria-label="The ladder">
      <For each={props.gauntlet.ladder.map((id) => gauntletRivalOf(duel, id))}>
        {({ id, name, hero }, place) => (
          <label data-rival={id} data-state={stateOf(place())}>
            <input
              type="radio"
              name="rung"
              aria-label={`${name}, ${STATES[stateOf(place())]}`}
              checked={place() === props.shown}
              onChange={() => props.onShow(place())}
            />
            <Likeness figure={gauntletFigure(id)} school={heroOf(duel, hero).school} rival />
            <small>{place() + 1}</small>
          </label>
        )}
      </For>
    </div>
  )
}
