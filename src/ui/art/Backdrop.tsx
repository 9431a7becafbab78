import type { JSX } from 'solid-js'
import { Picture } from './Picture'

export function Backdrop(props: { readonly id: string }): JSX.Element {
  return <Picture kind="backdrops" id={props.id} class="backdrop" />
}
