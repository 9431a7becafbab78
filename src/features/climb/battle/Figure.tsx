import { createMemo, createSignal, type JSX, Show } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { Picture } from '../../../ui/art/Picture'
import { figureOf } from '../../../ui/art/catalogue'
import { useCatalogue } from '../../../ui/kit/context'
import type { Puppet, PuppetProps } from '../figures/Puppet'
import { useStage } from './stage'
import './Figure.css'

const [puppet, setPuppet] = createSignal<typeof Puppet>()

/** No battle waits for this, or needs it: until it comes, figures are flat pictures that breathe. */
export function fetchPuppets(): void {
  import('../figures/Puppet').then(
    (code) => setPuppet(() => code.Puppet),
    () => undefined,
  )
}

interface FigureProps extends Pick<PuppetProps, 'unit' | 'id' | 'dead' | 'menacing' | 'table'> {
  readonly phase: number
  readonly ref: (element: HTMLElement) => void
}

export function Figure(props: FigureProps): JSX.Element {
  const catalogue = useCatalogue()
  const stage = useStage()
  const figure = createMemo(() => figureOf(props.id, props.phase))
  const flat: PuppetProps['flat'] = (className) => <Picture kind="figures" id={figure()} class={className} />
  return (
    <span ref={props.ref} class="figure">
      <Show when={puppet()} fallback={[flat(), flat('figure-flash')]}>
        <Dynamic
          component={puppet()}
          {...props}
          catalogue={catalogue}
          playback={stage}
          figure={figure()}
          nextFigure={figureOf(props.id, props.phase + 1)}
          flat={flat}
        />
      </Show>
    </span>
  )
}
