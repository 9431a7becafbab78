import type { JSX } from 'solid-js'
import type { School } from '../../../engine/shared/cards'
import { Picture } from '../../../ui/art/Picture'
import './Likeness.css'

interface LikenessProps {
  readonly figure: string
  /** Colours the glass. */
  readonly school?: School
  /** A rival faces left. */
  readonly rival?: boolean
  readonly children?: JSX.Element
}

/** A figure in an arched window. Whoever shows it gives it its size. */
export function Likeness(props: LikenessProps): JSX.Element {
  return (
    <span class="likeness" data-glass={props.school} data-faces={props.rival ? 'left' : 'right'}>
      <Picture kind="figures" id={props.figure} />
      {props.children}
    </span>
  )
}
