import { createMemo, createSignal, Show, splitProps, type JSX } from 'solid-js'
import {
  deckActionOf,
  describeConsequences,
  describeRequirement,
  type Command,
  type EventChoice,
  type InstanceId,
} from '../../engine'
import { DeckPicker, useWhyClosed } from '../dialogs/DeckPicker'
import { useCatalogue, useRun } from '../game'
import { Option } from '../kit/Option'
import { Keepsakes, type Named } from './Keepsakes'
import './Decision.css'

type Choice = Omit<EventChoice, 'aftermath'>

function namedBy({ consequences, requires }: Choice): Named {
  const all = consequences.flatMap((each) => (each.kind === 'gamble' ? [...each.won, ...each.lost] : [each]))
  const cards = new Set(all.flatMap((each) => (each.kind === 'card' ? [each.card] : [])))
  const items = new Set([...all, requires].flatMap((each) => (each && 'item' in each ? [each.item] : [])))
  return { cards: [...cards].map((card) => ({ card, upgraded: false })), items: [...items] }
}

interface DecisionProps extends JSX.ButtonHTMLAttributes<HTMLButtonElement> {
  readonly choice: Choice
}

/** One choice of an event, or one blessing: what it does, why it is open or closed, and what it names. */
export function Decision(props: DecisionProps): JSX.Element {
  const [own, rest] = splitProps(props, ['choice'])
  const { command, whyNot } = useRun()
  const catalogue = useCatalogue()
  const whyClosed = useWhyClosed()
  const [picking, setPicking] = createSignal(false)
  const named = createMemo(() => namedBy(own.choice))
  const decide = (card?: InstanceId): Command => ({ type: 'decide', choice: own.choice.id, card })
  const problem = (): string | null => {
    const action = deckActionOf(own.choice)
    return action ? whyClosed(action, decide) : whyNot(decide())
  }
  return (
    <div class="decision">
      <Option
        {...rest}
        disabled={problem() !== null}
        onClick={() => (deckActionOf(own.choice) ? setPicking(true) : command(decide()))}
      >
        <strong>{own.choice.label}</strong> {describeConsequences(catalogue, own.choice.consequences)}{' '}
        <span class="problem">{problem()}</span>
        <Show when={problem() === null && own.choice.requires}>
          {(met) => (
            <span class="opened">Open because you have {describeRequirement(catalogue, met())}.</span>
          )}
        </Show>
      </Option>
      <Keepsakes cards={named().cards} items={named().items} />
      <Show when={picking() && deckActionOf(own.choice)}>
        {(action) => (
          <DeckPicker
            action={action()}
            onPick={(card) => command(decide(card))}
            onBack={() => setPicking(false)}
          />
        )}
      </Show>
    </div>
  )
}
