import { createEffect, on } from 'solid-js'
import { type SeedField, useSeedField } from '../../../ui/kit/SeedField'
import { randomText } from '../../../ui/kit/random-text'
import { linkedSeed, suggest } from '../../../ui/kit/seed'
import type { DuelModeRef } from './mode'

/** The Duel's own seed, which goes with the player from screen to screen until it is taken. */
export function useDuelSeed(mode: DuelModeRef): Pick<SeedField, 'field' | 'valid' | 'take'> {
  const { field, valid, typed } = useSeedField(
    'Left to chance',
    mode.getSnapshot().context.choices.seed ?? linkedSeed(),
  )
  const remember = (seed: string): void => mode.send({ type: 'choose', choices: { seed } })
  createEffect(on(typed, remember, { defer: true }))
  function take(): string {
    if (linkedSeed() !== '') suggest({ seed: '' })
    remember('')
    return typed() || randomText(8)
  }
  return { field, valid, take }
}
