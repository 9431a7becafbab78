import { createSignal, type JSX, Show } from 'solid-js'
import { MANA_LIMIT } from '../../../engine/duel'
import { SCHOOLS } from '../../../engine/shared/cards'
import type { ResolvedDuelCard } from '../../../text/duel/cards'
import { foldName } from '../../../text/duel/deck-list/names'
import { counted } from '../../../text/shared/words'
import { Button } from '../../../ui/kit/Button'
import { Chips } from '../../../ui/kit/Chips'
import { Dialog } from '../../../ui/kit/Dialog'
import { useMedia } from '../../../ui/kit/dom'

const TYPES: readonly ResolvedDuelCard['type'][] = ['Creature', 'Spell', 'Ground']
const COSTS = Array.from({ length: MANA_LIMIT }, (_, step) => String(step + 1))

/** Null stands for any. */
export type Facets = Readonly<Record<'school' | 'type' | 'cost', string | null>>

export const NO_FACETS: Facets = { school: null, type: null, cost: null }

export function fits(card: ResolvedDuelCard, { school, type, cost }: Facets, search: string): boolean {
  const wanted = foldName(search)
  return (
    (school ?? card.school) === card.school &&
    (type ?? card.type) === card.type &&
    Number(cost ?? card.cost) === card.cost &&
    [card.name, card.text, card.type].some((field) => foldName(field).includes(wanted))
  )
}

interface PoolFiltersProps {
  readonly facets: Facets
  readonly found: number
  readonly onChange: (facets: Facets) => void
}

/** A row under the header, or on a phone, a button that opens a dialog. */
export function PoolFilters(props: PoolFiltersProps): JSX.Element {
  const isCramped = useMedia('(orientation: portrait), (max-height: 480px)')
  const [isOpen, setOpen] = createSignal(false)
  const row = (label: string, facet: keyof Facets, options: readonly string[]): JSX.Element => (
    <Chips
      label={label}
      options={[null, ...options]}
      nameOf={(option) => option ?? 'All'}
      value={props.facets[facet]}
      onChange={(value) => props.onChange({ ...props.facets, [facet]: value })}
    />
  )
  const rows = (): JSX.Element => [
    row('School', 'school', SCHOOLS),
    row('Type', 'type', TYPES),
    row('Cost', 'cost', COSTS),
  ]
  return (
    <Show when={isCramped()} fallback={<div class="editor-filters">{rows()}</div>}>
      <Button aria-pressed={Object.values(props.facets).some(Boolean)} onClick={() => setOpen(true)}>
        Filters
      </Button>
      <Show when={isOpen()}>
        <Dialog heading="Filters" size="medium" onDismiss={() => setOpen(false)}>
          {rows()}
          <p class="lore" role="status">
            {counted(props.found, 'card')}
          </p>
        </Dialog>
      </Show>
    </Show>
  )
}
