import { apply, type DuelCatalogue, type DuelView, imagineDuel } from '../../../../engine/duel'
import type { InstanceId } from '../../../../engine/shared/cards'

/** What befalls a creature between the attack and the next turn. */
export interface Aftermath {
  readonly damage: number
  readonly dies: boolean
}

/** A dry run of End turn, for what Vespers, Grounds and rules then do. It goes by creature, since some move first. */
export function aftermathOf(catalogue: DuelCatalogue, view: DuelView): ReadonlyMap<InstanceId, Aftermath> {
  const side = view.active
  const attacked = apply(catalogue, imagineDuel(catalogue, view, 'forecast'), { type: 'attack', side })
  const ended = attacked.ok ? apply(catalogue, attacked.state, { type: 'end', side }) : attacked
  const fates = new Map<InstanceId, Aftermath>()
  const damageTo = (creature: InstanceId): number => fates.get(creature)?.damage ?? 0
  for (const event of ended.ok ? ended.events : []) {
    if (event.type === 'damaged' && event.target !== null && event.amount > 0)
      fates.set(event.target.instance, {
        damage: damageTo(event.target.instance) + event.amount,
        dies: false,
      })
    if (event.type === 'died')
      fates.set(event.card.instance, { damage: damageTo(event.card.instance), dies: true })
  }
  return fates
}

export function describeAftermath({ damage, dies }: Aftermath): string {
  const fate = [damage > 0 && `takes ${damage}`, dies && 'dies'].filter(Boolean).join(' and ')
  return `After your attack, as the turn ends, it ${fate}.`
}
