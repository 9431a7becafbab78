import { createSignal, Show, type JSX } from 'solid-js'
import { artUrl, type ArtKind } from './catalogue'
import type { ArtIds, IconId } from './ids'

interface ImageProps {
  readonly src: string | undefined
  readonly class?: string
  readonly fallback?: JSX.Element
}

/** A decorative image. One that is missing or fails to load leaves its fallback, or nothing. */
export function Image(props: ImageProps): JSX.Element {
  const [failed, setFailed] = createSignal<string>()
  return (
    <Show when={props.src !== failed() && props.src} fallback={props.fallback}>
      {(src) => (
        <img class={props.class} src={src()} alt="" draggable={false} onError={() => setFailed(props.src)} />
      )}
    </Show>
  )
}

export function Picture<Kind extends ArtKind>(props: {
  readonly kind: Kind
  readonly id: ArtIds[Kind]
  readonly class?: string
}): JSX.Element {
  return <Image src={artUrl(props.kind, props.id)} class={props.class} />
}

export function Icon(props: { readonly id: IconId }): JSX.Element {
  return <Image src={artUrl('icons', props.id)} class="icon" />
}
