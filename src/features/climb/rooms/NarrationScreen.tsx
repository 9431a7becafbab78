import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { type ActDefinition, isSummit, narrationOf, type SceneOf } from '../../../engine/climb'
import { actTitle } from '../../../text/climb/acts'
import { describeBeyond } from '../../../text/climb/twists'
import { Button } from '../../../ui/kit/Button'
import { useCatalogue } from '../../../ui/kit/context'
import { flag } from '../../../ui/kit/dom'
import { useRun } from '../context/climb'
import { useGod } from '../context/gods'
import { RunScreen } from '../hud/RunScreen'
import './NarrationScreen.css'

/** A longer story is told on several leaves of equal length. */
const MOST_AT_ONCE = 4

export function NarrationScreen(props: { readonly scene: SceneOf<'narration'> }): JSX.Element {
  const { run, command } = useRun()
  const catalogue = useCatalogue()
  const [page, setPage] = createSignal(0)
  const act = (): ActDefinition => catalogue.acts.get(run().act)
  const lines = createMemo((): readonly string[] => {
    const [{ beyond }, { part }] = [run(), props.scene]
    const warning = beyond && part === 'opening' ? [describeBeyond(catalogue, beyond)] : []
    return [...narrationOf(catalogue, run(), part), ...warning]
  })
  const perLeaf = (): number => Math.ceil(lines().length / Math.ceil(lines().length / MOST_AT_ONCE))
  const first = (): number => page() - (page() % perLeaf())
  const god = useGod(run)
  function backdrop(): string | null {
    if (props.scene.part === 'closing' && isSummit(catalogue, run().act)) return 'dawn'
    return god() ? null : act().backdrop
  }
  const leave = (): void => command({ type: 'proceed' })
  return (
    <RunScreen
      name="narration"
      label={`${actTitle(catalogue, run())}: ${act().name}`}
      class="narration"
      backdrop={backdrop()}
      data-god={god()?.id}
      data-part={props.scene.part}
    >
      <Show when={god()} keyed>
        {({ id, Freed }) => <Freed god={id} roomless={backdrop() !== null} />}
      </Show>
      <div class="stage">
        <h1 class="flourish">
          <small class="act-title">{actTitle(catalogue, run())}</small> <span class="gilt">{act().name}</span>
        </h1>
        <div id="narration-lines" class="narration-lines" aria-live="polite">
          <For each={lines().slice(first(), first() + perLeaf())}>
            {(line, index) => (
              <p data-told={flag(first() + index() <= page())} aria-hidden={first() + index() > page()}>
                {line}
              </p>
            )}
          </For>
        </div>
        <div class="actions">
          <Button onClick={leave}>Skip</Button>
          <Button
            tone="primary"
            data-first
            aria-describedby="narration-lines"
            onClick={() => (page() < lines().length - 1 ? setPage(page() + 1) : leave())}
          >
            Continue
          </Button>
        </div>
      </div>
    </RunScreen>
  )
}
