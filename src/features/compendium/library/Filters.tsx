import { For, type JSX, Show } from 'solid-js'
import { capitalised } from '../../../text/shared/words'
import { Chips } from '../../../ui/kit/Chips'
import { Tick } from '../../../ui/kit/Choices'
import { CARD_FACETS, CARD_SORTS, type CardFacet, type CardQuery, type FacetChoice } from './card-search'
import './Filters.css'

interface FiltersProps {
  readonly query: CardQuery
  readonly choices: Readonly<Record<CardFacet, readonly FacetChoice[]>>
  readonly onChange: (change: Partial<CardQuery>) => void
}

export function Filters(props: FiltersProps): JSX.Element {
  return (
    <section class="filters panel" aria-label="Filters">
      <div class="list-page">
        <For each={CARD_FACETS}>
          {(facet) => (
            <Show when={props.choices[facet].length > 0}>
              <Chips
                label={capitalised(facet)}
                options={[null, ...props.choices[facet].map(({ value }) => value)]}
                nameOf={(option) =>
                  props.choices[facet].find(({ value }) => value === option)?.label ?? 'All'
                }
                value={props.query[facet]}
                onChange={(value) => props.onChange({ [facet]: value })}
              />
            </Show>
          )}
        </For>
        <Chips
          label="Order"
          options={CARD_SORTS}
          nameOf={capitalised}
          value={props.query.sort}
          onChange={(sort) => props.onChange({ sort })}
        />
        <Tick
          label="Search rules text"
          checked={props.query.inRules}
          onChange={(inRules) => props.onChange({ inRules })}
        />
      </div>
    </section>
  )
}
