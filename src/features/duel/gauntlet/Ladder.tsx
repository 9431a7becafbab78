import { createMemo, createSignal, type JSX, Show, untrack } from 'solid-js'
import {
  candlesOf,
  type DuelHero,
  type DuelRival,
  type Gauntlet,
  gauntletRivalOf,
  heroOf,
  winsOf,
} from '../../../engine/duel'
import { describeRule } from '../../../text/duel/sides'
import { plainText } from '../../../text/shared/phrase'
import { counted } from '../../../text/shared/words'
import { onceSettled } from '../../../ui/input/gestures'
import { Button } from '../../../ui/kit/Button'
import { Dialog } from '../../../ui/kit/Dialog'
import { useCatalogue } from '../../../ui/kit/context'
import { gauntletFigure } from '../context/levels'
import { HeroFacts } from '../decks/Hero'
import { Likeness } from '../decks/Likeness'
import { Strips } from '../decks/Strips'
import { Rungs } from './Rungs'
import './Ladder.css'

/** Before each duel: who is next, and who comes after. */
export function Ladder(props: { readonly gauntlet: Gauntlet; readonly onFight: () => void }): JSX.Element {
  const { duel } = useCatalogue()
  const gauntlet = untrack(() => props.gauntlet)
  const { ladder, bouts } = gauntlet
  const wins = winsOf(gauntlet)
  const rivalAt = (place: number): DuelRival => gauntletRivalOf(duel, ladder[place] ?? '')
  const [shown, setShown] = createSignal(wins)
  const [isDeckOpen, setDeckOpen] = createSignal(false)
  const rival = createMemo(() => rivalAt(shown()))
  const hero = (): DuelHero => heroOf(duel, rival().hero)
  const note =
    bouts.at(-1)?.won === false
      ? `A candle has gone out. Face ${rivalAt(wins).name} again, with ${counted(candlesOf(gauntlet), 'candle')} left.`
      : `${rivalAt(wins).name} is next.`

  return (
    <section class="gauntlet-step">
      <header>
        <h2>
          Rival {wins + 1} of {ladder.length}
        </h2>
        <p class="lore">{note}</p>
      </header>
      <Rungs gauntlet={gauntlet} shown={shown()} onShow={setShown} />
      <article class="rival-card panel" aria-live="polite">
        <Likeness figure={gauntletFigure(rival().id)} school={hero().school} rival />
        <h3>{rival().name}</h3>
        <q class="lore">{shown() < wins ? rival().voice.lost : rival().voice.greeting}</q>
        <div>
          <h4 class="rubric">Their rule</h4>
          <p class="hero-facts" data-rule={rival().rule.id}>
            <span>
              <b>{rival().rule.name}</b>: {plainText(describeRule(duel, rival().rule, 'rival'))}
            </span>
          </p>
          <h4 class="rubric">Their hero: {hero().name}</h4>
          <HeroFacts hero={hero()} rival />
        </div>
      </article>
      <div class="actions">
        <Button onClick={() => setDeckOpen(true)}>Their deck</Button>
        <Button tone="primary" data-first onClick={onceSettled(() => props.onFight())}>
          Fight
        </Button>
      </div>
      <Show when={isDeckOpen()}>
        <Dialog heading={`${rival().name}’s deck`} size="medium" onDismiss={() => setDeckOpen(false)}>
          <Strips cards={rival().cards} />
        </Dialog>
      </Show>
    </section>
  )
}
