import type { Catalogue, GameEvent, Run, RunChange, Stat } from '../../../engine/climb'
import { PLACES } from './places'

interface Step {
  readonly before: Run
  readonly run: Run
  readonly events: readonly GameEvent[]
}

/** A relic's id, and the selector of what it affects. */
type Firing = readonly [item: string, place: string | null]

function placeOfChange(change: RunChange | undefined): string | null {
  if (change === undefined) return null
  if ('card' in change) return PLACES.deck
  if ('gold' in change) return PLACES.gold
  return 'hp' in change || 'maxHp' in change ? PLACES.health : null
}

/** The number that relics have just had a say in, and where it shows. */
function statAtWork({ before, run, events }: Step): readonly [Stat, string] | undefined {
  const rose = (type: RunChange['type']): boolean =>
    events.some((event) => event.type === type && 'change' in event && event.change > 0)
  if (run.scene.kind === 'shop' && before.scene.kind !== 'shop') return ['shop-prices', PLACES.gold]
  if (before.scene.kind === 'victory' && rose('gold-changed')) return ['victory-gold', PLACES.gold]
  if (before.scene.kind === 'campfire' && rose('health-changed')) return ['rest-healing', PLACES.health]
  return undefined
}

/** The relics that a command has set off outside a battle. */
export function runFirings(catalogue: Catalogue, step: Step): Firing[] {
  const [stat, place = null] = statAtWork(step) ?? []
  return step.run.items.flatMap(({ item }): Firing[] => {
    const relic = catalogue.items.get(item)
    if (relic.kind !== 'relic') return []
    const gift = step.events.find(
      (event) => event.type === 'bestowed' && event.source === 'item' && event.id === item,
    )
    if (gift?.type === 'bestowed') return [[item, placeOfChange(gift.changes[0])]]
    return relic.modifiers?.some((each) => 'stat' in each && each.stat === stat) ? [[item, place]] : []
  })
}
