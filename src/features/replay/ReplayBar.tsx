import { createEffect, createMemo, For, type JSX, on, onMount, Show, untrack } from 'solid-js'
import { Icon } from '../../ui/art/Picture'
import { Button } from '../../ui/kit/Button'
import { tip } from '../../ui/kit/Tooltip'
import { useSnapshot } from '../../ui/kit/actor'
import { hasteOf } from '../../ui/replay/programme'
import { Glyph, type GlyphName } from './Glyph'
import { Timeline } from './Timeline'
import { filmOf, type ReplayActor } from './machine'
import './ReplayBar.css'

interface ControlProps {
  readonly name: string
  readonly glyph: GlyphName
  /** Its name is shown too, where there is room. */
  readonly worded?: boolean
  /** It stays in reach at the end of the film, so that the focus is not lost. */
  readonly spent?: boolean
  readonly ref?: (button: HTMLButtonElement) => void
  readonly onPress: () => void
}

function Control(props: ControlProps): JSX.Element {
  return (
    <Button
      ref={props.ref}
      tone={props.glyph === 'play' || props.glyph === 'pause' ? 'primary' : 'plain'}
      aria-label={props.name}
      aria-disabled={props.spent || undefined}
      onClick={() => props.onPress()}
    >
      <Glyph name={props.glyph} />
      <Show when={props.worded}>
        <span class="replay-word">{props.name}</span>
      </Show>
    </Button>
  )
}

export function ReplayBar(props: { readonly actor: ReplayActor; readonly onShare: () => void }): JSX.Element {
  const actor = untrack(() => props.actor)
  const { send } = actor
  const state = useSnapshot(actor)
  const film = createMemo(() => filmOf(state().context))
  const at = createMemo(() => state().context.at)
  const fork = createMemo(() => state().context.fork)
  const caption = createMemo(() => film()?.caption(at()) ?? ['', ''])
  const playing = (): boolean => state().matches({ watching: 'playing' })
  const haste = (): string => `${hasteOf(state().context.speed)}×`
  const { caveat } = actor.getSnapshot().context
  let play: HTMLButtonElement | undefined
  onMount(() => play?.focus())
  // A move can take away what had the focus, such as a round of the timeline.
  createEffect(on(at, () => document.activeElement === document.body && play?.focus()))
  return (
    <section class="replay-bar" aria-label="Replay">
      <div class="replay-controls" role="group" aria-label="Playback">
        <Control name="Back" glyph="leave" worded onPress={() => send({ type: 'back' })} />
        <Control
          name="Step back"
          glyph="back"
          spent={at() === 0}
          onPress={() => send({ type: 'step', by: -1 })}
        />
        <Control
          ref={(button) => (play = button)}
          name={playing() ? 'Pause' : 'Play'}
          glyph={playing() ? 'pause' : 'play'}
          onPress={() => send({ type: playing() ? 'pause' : 'play' })}
        />
        <Control
          name="Step forward"
          glyph="forward"
          spent={at() === film()?.length}
          onPress={() => send({ type: 'step', by: 1 })}
        />
        <Button aria-label={`Speed: ${haste()}`} data-speed onClick={() => send({ type: 'change-speed' })}>
          {haste()}
        </Button>
      </div>
      <p class="replay-caption" data-caption aria-live={playing() ? 'off' : 'polite'}>
        <Show when={caveat}>
          {(told) => (
            <span
              role="img"
              tabindex="0"
              aria-label={told().heading}
              data-caveat
              {...tip(told().heading, told().text)}
            >
              <Icon id="warning" />
            </span>
          )}
        </Show>
        <b>{caption()[0]}</b> <span>{caption()[1]}</span>
      </p>
      <div class="replay-actions">
        <Control name="Play from here" glyph="practise" worded onPress={() => send({ type: 'practise' })} />
        <Control name="Review" glyph="review" worded onPress={() => send({ type: 'review' })} />
        <Control name="Share" glyph="share" worded onPress={props.onShare} />
      </div>
      <Show
        when={fork()}
        fallback={
          <Timeline chapters={film()?.chapters ?? []} at={at()} onJump={(to) => send({ type: 'jump', to })} />
        }
      >
        {(shown) => (
          <div class="replay-lines" role="group" aria-label="Lines">
            <For each={shown().lines}>
              {({ name }, line) => (
                <Button
                  aria-pressed={line() === shown().line}
                  onClick={() => send({ type: 'show-line', fork: shown(), line: line() })}
                >
                  {name}
                </Button>
              )}
            </For>
          </div>
        )}
      </Show>
    </section>
  )
}
