import { createUniqueId, For, type JSX } from 'solid-js'
import './Choices.css'

interface ChoicesProps<Value extends string> {
  readonly label: string
  readonly options: readonly Value[]
  readonly value: Value
  readonly onChange: (value: Value) => void
}

/** One of a few, as a row of radio buttons. */
export function Choices<Value extends string>(props: ChoicesProps<Value>): JSX.Element {
  const name = createUniqueId()
  return (
    <div class="choices" role="radiogroup" aria-label={props.label}>
      <For each={props.options}>
        {(option) => (
          <label>
            <input
              type="radio"
              name={name}
              checked={option === props.value}
              onChange={() => props.onChange(option)}
            />
            {option}
          </label>
        )}
      </For>
    </div>
  )
}

interface TickProps {
  readonly label: string
  readonly checked: boolean
  readonly disabled?: boolean
  readonly onChange: (checked: boolean) => void
}

export function Tick(props: TickProps): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={props.checked}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <i />
      {props.label}
    </label>
  )
}
