import { For, type JSX, untrack } from 'solid-js'
import { CANDLES, DRAFT_PICKS, heroOf, RIVAL_TIERS, RIVALS_PER_TIER } from '../../../engine/duel'
import { counted } from '../../../text/shared/words'
import { Button } from '../../../ui/kit/Button'
import { flag } from '../../../ui/kit/dom'
import { randomText } from '../../../ui/kit/random-text'
import { gauntletFigure } from '../context/levels'
import type { DuelModeRef } from '../context/mode'
import { useDuelSeed } from '../context/seed'
import { Likeness } from '../decks/Likeness'
import type { GauntletActor } from './machine'
import './Gate.css'

/** Before a Gauntlet: what one is, whom it may hold, and its seed. */
export function Gate(props: { readonly mode: DuelModeRef; readonly actor: GauntletActor }): JSX.Element {
  const [mode, actor] = untrack(() => [props.mode, props.actor] as const)
  const { catalogue, progress } = mode.getSnapshot().context
  const bouts = (progress.gauntlets ?? []).flatMap((past) => past.bouts)
  const isBeaten = (id: string): boolean => bouts.some(({ rival, won }) => won && rival === id)
  const seed = useDuelSeed(mode)

  function begin(event: SubmitEvent): void {
    event.preventDefault()
    if (seed.valid()) actor.send({ type: 'begin', id: randomText(12), seed: seed.take() })
  }

  return (
    <div class="stage">
      <form class="gauntlet-gate panel" onSubmit={begin}>
        <h2 class="flourish">
          <span class="gilt">
            Beat {RIVAL_TIERS.length * RIVALS_PER_TIER} rivals on {counted(CANDLES, 'candle')}
          </span>
        </h2>
        <p>
          Choose a hero, and draft {DRAFT_PICKS} pairs of cards. Each rival has a rule of its own. A win lets
          you improve the deck, and a loss puts out a candle. It takes about half an hour, and is saved at
          every move.
        </p>
        <ul aria-label="The rivals whom you may meet">
          <For each={catalogue.rivals}>
            {({ id, name, hero }) => (
              <li data-rival={id} data-beaten={flag(isBeaten(id))}>
                <Likeness figure={gauntletFigure(id)} school={heroOf(catalogue, hero).school} rival />
                <span>
                  {name}
                  <span class="unseen">{isBeaten(id) ? ', beaten' : ''}</span>
                </span>
              </li>
            )}
          </For>
        </ul>
        <div class="actions">
          {seed.field}
          <Button type="submit" tone="primary" data-first>
            Begin
          </Button>
        </div>
      </form>
    </div>
  )
}
