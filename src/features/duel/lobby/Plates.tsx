import { For, type JSX } from 'solid-js'
import { DECK_SIZE, deckEntries, DUEL_LEVELS, type DuelLevel } from '../../../engine/duel'
import type { WinsAndLosses } from '../../../profile/duel-progress'
import { Picture } from '../../../ui/art/Picture'
import { useCatalogue } from '../../../ui/kit/context'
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

export function DeckPlate(props: Choice & { readonly deck: LobbyDeck; readonly group: string }): JSX.Element {
  const { duel } = useCatalogue()
  const champion = (): string | undefined =>
    deckEntries(duel, props.deck.cards).findLast(({ card }) => card.type === 'Creature')?.card.id
  return (
    <label class="plate deck-plate">
      <input
        type="radio"
        name={props.group}
        value={props.deck.id}
        checked={props.checked}
        onChange={() => props.onPick()}
      />
      <Picture kind={champion() ? 'cards' : 'frames'} id={champion() ?? 'back'} />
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
