import { createSignal, For, Show, type JSX } from 'solid-js'
import {
  deckActionOf,
  describeConsequences,
  type Command,
  type EventChoice,
  type EventDefinition,
  type InstanceId,
  type SceneOf,
} from '../../engine'
import { DeckPicker, useWhyClosed } from '../dialogs/DeckPicker'
import { useCatalogue, useRun } from '../game'
import { RunScreen } from '../hud/RunScreen'
import { Option } from '../kit/Option'
import { Aftermath, Tableau } from './Tableau'

function Choice(props: { readonly choice: EventChoice }): JSX.Element {
  const { command, whyNot } = useRun()
  const catalogue = useCatalogue()
  const whyClosed = useWhyClosed()
  const [picking, setPicking] = createSignal(false)
  const decide = (card?: InstanceId): Command => ({ type: 'decide', choice: props.choice.id, card })
  const problem = (): string | null => {
    const action = deckActionOf(props.choice)
    return action ? whyClosed(action, decide) : whyNot(decide())
  }
  return (
    <>
      <Option
        data-event-choice={props.choice.id}
        disabled={problem() !== null}
        onClick={() => (deckActionOf(props.choice) ? setPicking(true) : command(decide()))}
      >
        <strong>{props.choice.label}</strong> {describeConsequences(catalogue, props.choice.consequences)}{' '}
        <span class="problem">{problem()}</span>
      </Option>
      <Show when={picking() && deckActionOf(props.choice)}>
        {(action) => (
          <DeckPicker
            action={action()}
            onPick={(card) => command(decide(card))}
            onBack={() => setPicking(false)}
          />
        )}
      </Show>
    </>
  )
}

export function EventScreen(props: { readonly scene: SceneOf<'event'> }): JSX.Element {
  const catalogue = useCatalogue()
  const event = (): EventDefinition => catalogue.events.get(props.scene.event)
  const story = (): string =>
    event().choices.find(({ id }) => id === props.scene.done?.choice)?.aftermath ?? event().story
  return (
    <RunScreen name="event" backdrop="map" view={props.scene.done} data-event={event().id}>
      <Tableau art="events" picture={event().id} heading={event().name} story={story()}>
        <Show
          when={props.scene.done}
          fallback={<For each={event().choices}>{(choice) => <Choice choice={choice} />}</For>}
        >
          {(done) => <Aftermath changes={done().changes} />}
        </Show>
      </Tableau>
    </RunScreen>
  )
}
