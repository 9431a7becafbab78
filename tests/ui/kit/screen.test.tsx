import { render, screen } from '@solidjs/testing-library'
import { createSignal, Show } from 'solid-js'
import { expect, test } from 'vitest'
import { Screen } from '../../../src/ui/kit/Screen'

test('an element that outlives its screen holds no other part of it, and the next screen is whole', async () => {
  const [name, setName] = createSignal('first')
  render(() => (
    <Show keyed when={name()}>
      {(shown) => (
        <Screen name={shown} backdrop="title">
          <section>
            <button>
              {shown} <b>bold</b>
            </button>
          </section>
        </Screen>
      )}
    </Show>
  ))
  const kept = screen.getByRole('button', { name: 'first bold' })

  setName('second')
  await Promise.resolve()

  expect(kept.getRootNode()).toBe(kept)
  expect(kept.children).toHaveLength(0)
  expect(screen.getByRole('button', { name: 'second bold' }).isConnected).toBe(true)
})
