import type { JSX } from 'solid-js'
import './Slider.css'

const STEPS = 20

interface SliderProps {
  readonly label: string
  readonly value: number
  readonly max: number
  readonly onChange: (value: number) => void
}

/** A share of something, from none of it to `max`. */
export function Slider(props: SliderProps): JSX.Element {
  const share = (): string => `${Math.round((props.value / props.max) * 100)}%`
  return (
    <span class="slider" style={{ '--share': share() }}>
      <input
        type="range"
        aria-label={props.label}
        aria-valuetext={share()}
        max={props.max}
        step={props.max / STEPS}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.valueAsNumber)}
      />
      <b aria-hidden="true">{share()}</b>
    </span>
  )
}
