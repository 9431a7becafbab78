import { createSignal, type JSX, onCleanup, Show, untrack } from 'solid-js'
import { type EnemyView, HERO_ID } from '../../../engine/climb'
import { listen } from '../../../ui/input/events'
import { useCatalogue } from '../../../ui/kit/context'
import { flag } from '../../../ui/kit/dom'
import { useStage } from './stage'
import './Herald.css'

const SHOWN_MS = { boss: 4200, phase: 1700, turn: 900 } as const

interface Proclamation {
  readonly kind: keyof typeof SHOWN_MS
  readonly above?: string
  readonly words: string
  /** A god's rule. */
  readonly below?: string
}

interface HeraldProps {
  readonly enemies: readonly EnemyView[]
  /** The boss that is making its entrance, if one is. */
  readonly entering: EnemyView | undefined
  readonly place: string
  /** The rules that stand on the table. */
  readonly onTable: string
}

/** Proclaims a boss, its phases and the turn. Play goes on under it, and any input sends it away. */
export function Herald(props: HeraldProps): JSX.Element {
  const catalogue = useCatalogue()
  const stage = useStage()
  const [news, setNews] = createSignal<Proclamation>()
  let timer = 0

  function proclaim(proclamation?: Proclamation): void {
    clearTimeout(timer)
    setNews(proclamation)
    if (proclamation) timer = window.setTimeout(proclaim, SHOWN_MS[proclamation.kind])
  }
  onCleanup(() => clearTimeout(timer))
  for (const type of ['pointerdown', 'keydown'] as const) listen(type, () => proclaim(), { capture: true })

  const { entering, place } = untrack(() => ({ ...props }))
  if (entering && stage.pace() > 0) {
    const god = catalogue.enemies.get(entering.enemy)
    proclaim({ kind: 'boss', above: place, words: god.name, below: god.rule })
  }
  stage.onShown((event) => {
    if (stage.pace() === 0) return
    if (event.type === 'round-began' && news()?.kind !== 'phase')
      proclaim({ kind: 'turn', above: `Round ${event.round}`, words: 'Your turn' })
    if (event.type !== 'phase-began' || event.unit === HERO_ID) return
    const changed = props.enemies.find(({ id }) => id === event.unit)
    const boss = changed && catalogue.enemies.get(changed.enemy)
    proclaim({ kind: 'phase', above: boss?.name, words: boss?.phases?.[event.phase - 1]?.name ?? '' })
  })
  return (
    <Show when={news()} keyed>
      {({ kind, above, words, below }) => (
        <p class="herald" data-fx={kind} aria-hidden="true" style={{ '--shown': `${SHOWN_MS[kind]}ms` }}>
          <small>{above}</small>
          <strong class="gilt">{words}</strong>
          <Show when={below}>
            <span data-on-table={flag(props.onTable === below)}>{below}</span>
          </Show>
        </p>
      )}
    </Show>
  )
}
