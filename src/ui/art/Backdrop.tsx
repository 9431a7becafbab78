import type { JSX } from 'solid-js'

const FILES = import.meta.glob<string>('../../../assets/backdrops/*', { eager: true, import: 'default' })

export function Backdrop(props: { readonly id: string }): JSX.Element {
  return (
    <img
      class="backdrop"
      src={FILES[`../../../assets/backdrops/${props.id}.webp`]}
      alt=""
      draggable={false}
    />
  )
}
