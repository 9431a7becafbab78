import { For, type JSX } from 'solid-js'
import type { DuelHero } from '../../../engine/duel'
import { printedDuelCard } from '../../../text/duel/cards'
import { describeVow } from '../../../text/duel/sides'
import { Dialog } from '../../../ui/kit/Dialog'
import { Option } from '../../../ui/kit/Option'
import { useCatalogue } from '../../../ui/kit/context'
import { heroFigure } from '../context/levels'
import { Likeness } from './Likeness'
import './Hero.css'

export function HeroLikeness(props: { readonly hero: DuelHero }): JSX.Element {
  return <Likeness figure={heroFigure(props.hero.id)} school={props.hero.school} />
}

/** Its power and its vow, in the words of `describeHero`. A power speaks to its owner, so a rival's is quoted. */
export function HeroFacts(props: { readonly hero: DuelHero; readonly rival?: boolean }): JSX.Element {
  const { duel } = useCatalogue()
  const effects = (): string => printedDuelCard(duel, props.hero.power.id).text
  return (
    <span class="hero-facts">
      <span>
        <b>{props.hero.power.name}</b> ({props.hero.power.cost} mana, once a turn)
        {props.rival ? ` tells them: “${effects()}”` : `: ${effects()}`}
      </span>{' '}
      <span>
        <b>{props.hero.vow.name}</b>: {describeVow(props.hero.vow, props.rival ? 'rival' : 'own')}
      </span>
    </span>
  )
}

interface HeroDialogProps {
  readonly chosen: string | undefined
  readonly onChoose: (hero: string) => void
  readonly onClose: () => void
}

export function HeroDialog(props: HeroDialogProps): JSX.Element {
  const { duel } = useCatalogue()
  return (
    <Dialog heading="Who leads this deck?" size="medium" class="hero-choice" onDismiss={props.onClose}>
      <For each={duel.heroes}>
        {(hero) => (
          <Option
            data-duel-hero={hero.id}
            aria-pressed={hero.id === props.chosen}
            autofocus={hero.id === props.chosen}
            onClick={() => {
              props.onChoose(hero.id)
              props.onClose()
            }}
          >
            <HeroLikeness hero={hero} />
            <strong>{hero.name}</strong> <HeroFacts hero={hero} />
          </Option>
        )}
      </For>
    </Dialog>
  )
}
