import { For, type JSX } from 'solid-js'
import { DECK_SIZE, deckEntries, DUEL_LEVELS, type DuelCatalogue, type DuelLevel } from '../../../engine/duel'
import type { WinsAndLosses } from '../../../profile/duel-progress'
import { Picture } from '../../../ui/art/Picture'
import { flag } from '../../../ui/kit/dom'
import type { LobbyDeck } from '../context/choices'
import { nameOf } from '../context/deck-name'
import { rivalFigure, RIVALS } from '../context/levels'
import { Likeness } from '../decks/Likeness'
import './Plates.css'

interface Choice {
  readonly checked: boolean
  readonly onPick: () => void
}

export function summaryOf({ summary, cards }: LobbyDeck): string {
  return summary ?? `Your own: ${cards.length} of ${DECK_SIZE} cards.`
}

/** The card that stands for each deck: its costliest creature that no earlier deck shows. */
export function championsOf(catalogue: DuelCatalogue, decks: readonly LobbyDeck[]): (string | undefined)[] {
  const champions: (string | undefined)[] = []
  for (const { cards } of decks) {
    const creatures = deckEntries(catalogue, cards).flatMap(({ card }) =>
      card.type === 'Creature' ? card.id : [],
    )
    champions.push(creatures.findLast((id) => !champions.includes(id)) ?? creatures.at(-1))
  }
  return champions
}

export function DeckPlate(
  props: Choice & { readonly deck: LobbyDeck; readonly group: string; readonly champion: string | undefined },
): JSX.Element {
  return (
    <label class="plate deck-plate">
      <input
        type="radio"
        name={props.group}
        value={props.deck.id}
        checked={props.checked}
        onChange={() => props.onPick()}
      />
      <Picture kind={props.champion ? 'cards' : 'frames'} id={props.champion ?? 'back'} />
      <strong>{nameOf(props.deck)}</strong> <span>{summaryOf(props.deck)}</span>
    </label>
  )
}

export function RivalPlate(
  props: Choice & { readonly level: DuelLevel; readonly score: WinsAndLosses },
): JSX.Element {
  const rank = (): number => DUEL_LEVELS.indexOf(props.level)
  return (
    <label class="plate rival-plate" data-level={props.level}>
      <input
        type="radio"
        name="rival"
        value={props.level}
        checked={props.checked}
        onChange={() => props.onPick()}
      />
      <Likeness figure={rivalFigure(props.level)} rival>
        <span class="rival-rank">
          <For each={DUEL_LEVELS}>{(_, step) => <i data-lit={flag(step() <= rank())} />}</For>
        </span>
      </Likeness>
      <strong>{RIVALS[props.level].name}</strong> <span>{RIVALS[props.level].text}</span>{' '}
      <small data-record={props.level}>
        {props.score.wins} won, {props.score.losses} lost
      </small>
    </label>
  )
}
