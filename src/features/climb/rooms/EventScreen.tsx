import { createSignal, For, type JSX, onMount, Show } from 'solid-js'
import {
  allChoicesIn,
  type Decided,
  type EventDefinition,
  type EventPage,
  fightIn,
  pageOf,
  type SceneOf,
} from '../../../engine/climb'
import { useCatalogue } from '../../../ui/kit/context'
import { focusWhenFree } from '../../../ui/kit/modal'
import { useRun } from '../context/climb'
import { RunScreen } from '../hud/RunScreen'
import { roomOf } from '../hud/room'
import { Aftermath, Changes } from './Aftermath'
import { Decision } from './Decision'
import { Tableau } from './Tableau'

/** A later page takes the focus itself and not on a choice, so that one Enter too many chooses nothing. */
function PageChoices(props: { readonly page: EventPage; readonly turned: boolean }): JSX.Element {
  const [group, setGroup] = createSignal<HTMLElement>()
  onMount(() => {
    const element = group()
    if (!props.turned || element === undefined) return
    element.closest('.stage')?.scrollTo({ top: 0 })
    focusWhenFree(element)
  })
  return (
    <div ref={setGroup} class="event-choices" role="group" aria-label="Choices" tabindex="-1">
      <For each={props.page.choices}>
        {(choice) => <Decision choice={choice} data-event-choice={choice.id} />}
      </For>
    </div>
  )
}

export function EventScreen(props: { readonly scene: SceneOf<'event'> }): JSX.Element {
  const { run } = useRun()
  const catalogue = useCatalogue()
  const event = (): EventDefinition => catalogue.events.get(props.scene.event)
  const page = (): EventPage => pageOf(event(), props.scene.turned?.page)
  const turned = (): Decided | undefined => (props.scene.done ? undefined : props.scene.turned)
  const aftermathOf = (decided?: Decided | null): string | undefined =>
    allChoicesIn(event()).find(({ id }) => id === decided?.choice)?.aftermath
  return (
    <RunScreen
      name="event"
      label={`Event: ${event().name}`}
      backdrop={roomOf(catalogue, run())}
      view={props.scene.done ?? page()}
      data-event={event().id}
      data-page={props.scene.turned?.page}
    >
      <Tableau
        art="events"
        picture={event().id}
        heading={event().name}
        recap={aftermathOf(turned())}
        changes={<Changes changes={turned()?.changes ?? []} />}
        story={aftermathOf(props.scene.done) ?? page().story}
      >
        <Show when={props.scene.done === null && page()} keyed>
          {(open) => <PageChoices page={open} turned={turned() !== undefined} />}
        </Show>
        <Show when={props.scene.done}>
          {(done) => <Aftermath changes={done().changes} fight={fightIn(event(), done().choice)} />}
        </Show>
      </Tableau>
    </RunScreen>
  )
}
