import { createMemo, Index, type JSX } from 'solid-js'
import { manaCurve } from '../../../engine/duel'
import { counted } from '../../../text/shared/words'
import { useCatalogue } from '../../../ui/kit/context'
import './ManaCurve.css'

/** Keeps a short deck's few cards from filling the chart. */
const LEAST_SCALE = 6

export function ManaCurve(props: { readonly cards: readonly string[] }): JSX.Element {
  const { duel } = useCatalogue()
  const steps = createMemo(() =>
    manaCurve(duel, props.cards).map((step) => ({ ...step, total: step.creatures + step.spells })),
  )
  const scale = (): number => Math.max(LEAST_SCALE, ...steps().map(({ total }) => total))
  return (
    <ol class="curve" aria-label="Mana curve">
      <Index each={steps()}>
        {(step) => (
          <li data-cost={step().cost} data-count={step().total}>
            <span class="unseen">
              Cost {step().cost}: {counted(step().creatures, 'creature')},{' '}
              {counted(step().spells, 'other card')}
            </span>
            <b aria-hidden="true">{step().total || ''}</b>
            <i data-spells style={{ '--share': step().spells / scale() }} />
            <i style={{ '--share': step().creatures / scale() }} />
            <small aria-hidden="true">{step().cost}</small>
          </li>
        )}
      </Index>
    </ol>
  )
}
