import { splitProps, type JSX } from 'solid-js'
import './Button.css'

interface ButtonProps extends JSX.ButtonHTMLAttributes<HTMLButtonElement> {
  readonly tone?: 'primary' | 'plain' | 'quiet' | 'danger'
}

export function Button(props: ButtonProps): JSX.Element {
  const [own, rest] = splitProps(props, ['tone', 'class'])
  return (
    <button type="button" {...rest} class={`button ${own.class ?? ''}`} data-tone={own.tone ?? 'plain'} />
  )
}
