import { For, type JSX, Show } from 'solid-js'
import { DECK_SIZE, type DuelHero, type Gauntlet, heroOf, ruleOf } from '../../../engine/duel'
import { describeRule } from '../../../text/duel/sides'
import { plainText } from '../../../text/shared/phrase'
import { useCatalogue } from '../../../ui/kit/context'
import { HeroFacts, HeroLikeness } from '../decks/Hero'
import { ManaCurve } from '../decks/ManaCurve'
import { Strips } from '../decks/Strips'

/** The player's deck, hero and boons, which stay in sight beside every choice. */
export function Holdings(props: { readonly gauntlet: Gauntlet; readonly hero: string }): JSX.Element {
  const { duel } = useCatalogue()
  const hero = (): DuelHero => heroOf(duel, props.hero)
  return (
    <section class="holdings panel" aria-label="Your deck">
      <header data-duel-hero={props.hero}>
        <HeroLikeness hero={hero()} />
        <h2>{hero().name}</h2>
        <output data-deck-size={props.gauntlet.deck.length} aria-label="Cards in the deck">
          {props.gauntlet.deck.length}/{DECK_SIZE}
        </output>
      </header>
      <ManaCurve cards={props.gauntlet.deck} />
      <div class="holdings-list" tabindex="0" role="group" aria-label="Cards, hero and boons">
        <Show when={props.gauntlet.boons.length > 0}>
          <p class="hero-facts">
            <For each={props.gauntlet.boons}>
              {(id) => (
                <span data-boon={id}>
                  <b>{ruleOf(duel, id).name}</b>: {plainText(describeRule(duel, ruleOf(duel, id)))}
                </span>
              )}
            </For>
          </p>
        </Show>
        <Strips cards={props.gauntlet.deck} />
        <HeroFacts hero={hero()} />
      </div>
    </section>
  )
}
