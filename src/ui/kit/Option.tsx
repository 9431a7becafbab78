import { splitProps, type JSX } from 'solid-js'
import './Option.css'

/** A wide button whose content explains a choice. */
export function Option(props: JSX.ButtonHTMLAttributes<HTMLButtonElement>): JSX.Element {
  const [own, rest] = splitProps(props, ['class'])
  return <button type="button" {...rest} class={`option ${own.class ?? ''}`} />
}
