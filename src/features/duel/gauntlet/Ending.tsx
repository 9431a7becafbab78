import { For, type JSX, Show, untrack } from 'solid-js'
import { findHero, gauntletRivalOf, heroOf } from '../../../engine/duel'
import type { SavedGauntlet } from '../../../profile/duel-progress'
import { fateOfGauntlet, pastOf } from '../../../profile/duels/gauntlets'
import { Picture } from '../../../ui/art/Picture'
import { onceSettled } from '../../../ui/input/gestures'
import { Button } from '../../../ui/kit/Button'
import { useCatalogue } from '../../../ui/kit/context'
import { gauntletFigure, heroFigure } from '../context/levels'
import { Likeness } from '../decks/Likeness'
import { Strips } from '../decks/Strips'
import { roundOf } from '../table/log'
import './Ending.css'

const HEADINGS = {
  won: 'The Gauntlet is run',
  lost: 'The candles are out',
  abandoned: 'Another day, perhaps',
} as const

export function Ending(props: {
  readonly gauntlet: SavedGauntlet
  readonly onAgain: () => void
}): JSX.Element {
  const { duel } = useCatalogue()
  const past = pastOf(
    untrack(() => props.gauntlet),
    0,
  )
  if (past === null) throw new Error('This Gauntlet has not ended.')
  const { result, bouts, hero, deck, seed } = past
  const last = result === 'abandoned' ? undefined : bouts.at(-1)
  const rival = last && gauntletRivalOf(duel, last.rival)
  return (
    <div class="stage">
      <div class="gauntlet-end">
        <div class="gauntlet-victor">
          <Picture kind="ornaments" id="halo" />
          <Picture
            kind="figures"
            id={rival && result === 'lost' ? gauntletFigure(rival.id) : heroFigure(hero)}
          />
        </div>
        <section class="panel">
          <h2 class="flourish">
            <span class="gilt">{HEADINGS[result]}</span>
          </h2>
          <p>{fateOfGauntlet(duel, past)}</p>
          <Show when={rival}>
            {(speaker) => (
              <p class="lore">
                {speaker().name}: <q>{speaker().voice[result === 'won' ? 'lost' : 'won']}</q>
              </p>
            )}
          </Show>
          <ol class="bouts" aria-label="Duels">
            <For each={bouts}>
              {({ rival: id, won, turns }) => (
                <li data-bout={id} data-result={won ? 'won' : 'lost'}>
                  <Likeness
                    figure={gauntletFigure(id)}
                    school={heroOf(duel, gauntletRivalOf(duel, id).hero).school}
                    rival
                  />
                  <span class="unseen">{gauntletRivalOf(duel, id).name}: </span>
                  <b>{won ? 'Won' : 'Lost'}</b> round {roundOf({ turn: turns })}
                </li>
              )}
            </For>
          </ol>
          <Button tone="primary" data-first onClick={onceSettled(() => props.onAgain())}>
            Another Gauntlet
          </Button>
          <p class="lore">
            It is in the History, where its duels can be watched. Seed: <bdi data-seed>{seed}</bdi>
          </p>
          <Show when={deck.length > 0}>
            <h3 class="rubric">{findHero(duel, hero ?? '')?.name}’s deck</h3>
            <Strips cards={deck} />
          </Show>
        </section>
      </div>
    </div>
  )
}
