import type { PlayStep } from '../../bots'
import { endingOf, positionOf, type BattleTier, type Encounter } from '../../engine'
import { count, countIn, keyOf, type Tally } from './tally'

function encounterName(enemies: Encounter, tier?: BattleTier): string {
  return enemies.join(' + ') + (tier === 'temple' ? ' (Temple)' : '')
}

/** Follows one run's battles and its defeat into the tally. */
export function watchBattles(tally: Tally): (step: PlayStep) => void {
  // Named as the battle begins, before anything is summoned or slain.
  let encounter = ''
  let healthLost = 0
  return ({ before, after }) => {
    const { scene, act } = before
    if (scene.kind === 'battle') healthLost += Math.max(0, before.hp - after.hp)
    else if (after.scene.kind === 'battle') {
      const { battle, engagement } = after.scene
      encounter = encounterName(
        battle.enemies.map(({ enemy }) => enemy),
        engagement.tier,
      )
      healthLost = 0
    }
    if (after.scene.kind === 'battle') return
    const ending = endingOf(after)
    if (ending?.result === 'lost') {
      count(tally.defeats, scene.kind === 'battle' ? encounter : encounterName(ending.enemies))
      countIn(tally.falls, act, positionOf(after)?.floor ?? 0)
    }
    if (scene.kind !== 'battle') return
    const { tier } = scene.engagement
    const { round } = scene.battle
    countIn(tally.rounds, tier, round)
    countIn(tally.actRounds, keyOf(act, tier), round)
    const sums = { battles: 1, rounds: round, healthLost, defeats: Number(ending?.result === 'lost') }
    for (const [name, amount] of Object.entries(sums)) {
      countIn(tally.encounters, keyOf(act, tier, encounter), name, amount)
    }
  }
}
