import { createMemo, type JSX, onCleanup, onMount, untrack } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { type BattleEvent, HERO_ID, type UnitId } from '../../../engine/climb'
import { useAside } from '../../../ui/kit/aside'
import { useCatalogue } from '../../../ui/kit/context'
import { flourishes } from '../context/flourishes'
import { ARRIVAL_MS, fireRelic } from '../hud/firing'
import { placeOfUnit, PLACES } from '../hud/places'
import { callOutRelics } from './Callouts'
import type { BattleSnapshot } from './machine'
import { aimOf, laterTrigger, openingTrigger } from './relic-aims'
import { useStage } from './stage'

/** The item behind an event, and the enemy that it befalls. */
function blowOf(event: BattleEvent): readonly [item: string, unit: UnitId] | undefined {
  const hostile = 'cause' in event && event.unit !== HERO_ID
  return hostile && event.cause.kind === 'item' ? [event.cause.id, event.unit] : undefined
}

/** Fires each relic as its trigger goes off, and holds the effects of rare cards and rules once they have come. */
export function Firings(props: { readonly state: BattleSnapshot }): JSX.Element {
  const catalogue = useCatalogue()
  const stage = useStage()
  const aside = useAside()
  const run = createMemo(() => props.state.context.run)
  const items = (): string[] => [...new Set(run().items.map(({ item }) => item))]
  // A replay may have jumped here.
  const opening = (): boolean =>
    aside !== 'watching' && run().scene.battle.round === 1 && run().scene.battle.plays === 0

  const struck = new Map<string, UnitId>()
  function victimOf(item: string): string {
    const coming = untrack(() => props.state.context.pending)
      .map(blowOf)
      .find((blow) => blow?.[0] === item)
    const unit = struck.get(item) ?? coming?.[1]
    return unit === undefined ? PLACES.foes : placeOfUnit(unit)
  }

  function fire(item: string, triggerOf: typeof laterTrigger): boolean {
    const relic = catalogue.items.get(item)
    const trigger = relic.kind === 'relic' && triggerOf(relic)
    if (!trigger) return false
    const place = aimOf(trigger)
    struck.delete(item)
    fireRelic(item, () => (place === PLACES.foes ? victimOf(item) : place), stage.pace())
    return true
  }

  stage.onShown((event) => {
    const blow = blowOf(event)
    if (blow) struck.set(...blow)
    if (event.type === 'triggered' && event.cause.kind === 'item') fire(event.cause.id, laterTrigger)
  })
  onMount(() => {
    if (!opening()) return
    const timer = setTimeout(
      () => callOutRelics(items().filter((item) => fire(item, openingTrigger))),
      ARRIVAL_MS,
    )
    onCleanup(() => clearTimeout(timer))
  })

  return (
    <Dynamic
      component={flourishes()}
      shown={props.state.context.shown}
      coming={props.state.context.pending}
      items={items()}
      plays={run().scene.battle.plays}
      opening={opening()}
    />
  )
}
