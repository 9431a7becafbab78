import { createUniqueId, For, type JSX } from 'solid-js'
import './Chips.css'

interface ChipsProps<Value> {
  readonly label: string
  readonly options: readonly Value[]
  readonly nameOf: (option: Value) => string
  readonly value: Value
  readonly onChange: (value: Value) => void
}

/** One of several. Null stands for all of them. */
export function Chips<Value extends string | null>(props: ChipsProps<Value>): JSX.Element {
  const name = createUniqueId()
  return (
    <div class="chips" role="radiogroup" aria-labelledby={name} data-facet={props.label.toLowerCase()}>
      <span id={name}>{props.label}</span>
      <For each={props.options}>
        {(option) => (
          <label data-value={option ?? undefined}>
            <input
              type="radio"
              name={name}
              checked={option === props.value}
              onChange={() => props.onChange(option)}
            />
            {props.nameOf(option)}
          </label>
        )}
      </For>
    </div>
  )
}
