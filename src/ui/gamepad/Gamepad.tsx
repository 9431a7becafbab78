import { createEffect, createSignal, For, type JSX, Show } from 'solid-js'
import { Portal } from 'solid-js/web'
import { type Action, BINDINGS, usingGamepad } from '../input/actions'
import { foreground, topModal } from '../kit/modal'
import { usePolling } from './poll'
import './Gamepad.css'

type Prompt = readonly [action: Action, does: string]

type Place = 'menu' | 'table' | 'battle' | 'choice' | 'replay'

const PROMPTS: Readonly<Record<Place, readonly Prompt[]>> = {
  menu: [
    ['confirm', 'Choose'],
    ['back', 'Back'],
    ['inspect', 'Inspect'],
    ['next', 'Next'],
  ],
  table: [
    ['confirm', 'Pick'],
    ['back', 'Put down'],
    ['inspect', 'Inspect'],
    ['end-turn', 'End turn'],
    ['undo', 'Undo'],
    ['next-item', 'Power'],
    ['next', 'Next'],
  ],
  battle: [
    ['confirm', 'Pick'],
    ['back', 'Put down'],
    ['inspect', 'Inspect'],
    ['end-turn', 'End turn'],
    ['undo', 'Undo'],
    ['next-item', 'Items'],
    ['pause', 'Pause'],
  ],
  replay: [
    ['pause', 'Play'],
    ['undo', 'Step back'],
    ['next-item', 'Step on'],
    ['inspect', 'Inspect'],
    ['back', 'Back'],
  ],
  choice: [
    ['confirm', 'Mark, then Confirm'],
    ['inspect', 'Inspect'],
    ['undo', 'Undo'],
    ['next', 'Next'],
  ],
}

function placeNow(): Place {
  const front = topModal() ?? document
  if (front.querySelector('[data-screen=replay][data-moment]')) return 'replay'
  if (front.querySelector('[data-confirm]') && document.querySelector('[data-screen=battle]')) return 'choice'
  if (front.querySelector('[data-end-turn]') === null) return 'menu'
  return front.querySelector('[data-screen=battle]') ? 'battle' : 'table'
}

export function GamepadPrompts(props: { readonly place: Place }): JSX.Element {
  return (
    <p class="gamepad-prompts" data-prompts={props.place} aria-hidden="true">
      <For each={PROMPTS[props.place]}>
        {([action, does]) => (
          <span>
            <kbd>{BINDINGS[action].button}</kbd> {does}
          </span>
        )}
      </For>
    </p>
  )
}

/** Lets a gamepad play, and names its buttons while it is in use. */
export function GamepadControls(): JSX.Element {
  const [place, setPlace] = createSignal<Place>('menu')
  usePolling(() => setPlace(placeNow()))
  createEffect(() => document.documentElement.toggleAttribute('data-gamepad', usingGamepad()))
  return (
    <Show when={usingGamepad()}>
      <Portal mount={foreground()}>
        <GamepadPrompts place={place()} />
      </Portal>
    </Show>
  )
}
