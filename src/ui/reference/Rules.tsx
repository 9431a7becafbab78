import type { JSX } from 'solid-js'
import { highlight } from '../card/highlight'
import { Spans } from '../card/Spans'
import './Rules.css'

/** Rules text on a dark panel, with its keywords picked out. */
export function Rules(props: { readonly text: string }): JSX.Element {
  return (
    <span class="rules-text">
      <Spans spans={highlight(props.text)} />
    </span>
  )
}
