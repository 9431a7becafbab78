import { createSignal, type JSX, Show } from 'solid-js'
import { isSeed, SEED_LIMIT } from '../../engine/shared/seed'
import { randomText } from './random-text'
import { suggest, suggested } from './seed'
import './SeedField.css'

export interface SeedField {
  readonly field: JSX.Element
  readonly valid: () => boolean
  readonly typed: () => string
  /** Makes a seed up if none was typed, and shows it in the field. */
  readonly settle: () => string
  /** The seed to start with, made up if none was typed. It uses up the suggestion. */
  readonly take: () => string
}

export function useSeedField(placeholder: string, initial = suggested().seed): SeedField {
  const [typed, setTyped] = createSignal(initial)
  // Stray spaces, or another way of encoding an accent, must not make a pasted seed another seed.
  const seed = (): string => typed().trim().normalize()
  const valid = (): boolean => isSeed(seed())
  const field = (
    <div class="seed-field">
      <label>
        Seed
        <input
          class="field"
          value={typed()}
          placeholder={placeholder}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={!valid()}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <Show when={!valid()}>
        <p class="problem" role="alert">
          A seed has at most {SEED_LIMIT} characters.
        </p>
      </Show>
    </div>
  )
  function take(): string {
    suggest({ seed: '' })
    return seed() || randomText(8)
  }
  const settle = (): string => seed() || setTyped(randomText(8))
  return { field, valid, typed: seed, settle, take }
}
