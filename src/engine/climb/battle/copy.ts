// Every command copies the battle. Written out, each copy has one shape, however its original was made or loaded. A spread
// would not, and all that reads a unit would be several times slower.
import type { Battle, Enemy, Piles, Tally, Unit } from './state'

function copyHero(unit: Unit): Unit {
  const { id, hp, maxHp, block, armour, statuses, fresh, poisons, powers, modifiers } = unit
  return { id, hp, maxHp, block, armour, statuses, fresh, poisons, powers, modifiers }
}

export function copyEnemy(unit: Enemy): Enemy {
  const { id, hp, maxHp, block, armour, statuses, fresh, poisons, powers, modifiers } = unit
  const { enemy, place, phase, intent, step, streak } = unit
  return {
    id,
    hp,
    maxHp,
    block,
    armour,
    statuses,
    fresh,
    poisons,
    powers,
    modifiers,
    enemy,
    place,
    phase,
    intent,
    step,
    streak,
  }
}

function copyTally(tally: Tally): Tally {
  const { attacks, antiphons, discarded, exhausted, turns, dealt, bled, played, lastType, spent } = tally
  return { attacks, antiphons, discarded, exhausted, turns, dealt, bled, played, lastType, spent }
}

function copyPiles({ draw, hand, playing, discard, exhaust, powers, conjured }: Piles): Piles {
  return { draw, hand, playing, discard, exhaust, powers, conjured }
}

/** Copies just what the rules change in place. */
export function copyBattle(battle: Battle): Battle {
  return {
    setting: battle.setting,
    round: battle.round,
    turn: battle.turn,
    energy: battle.energy,
    plays: battle.plays,
    tally: copyTally(battle.tally),
    hero: copyHero(battle.hero),
    enemies: battle.enemies.map(copyEnemy),
    piles: copyPiles(battle.piles),
    delayed: battle.delayed,
    wheel: battle.wheel,
    grown: battle.grown,
    queue: battle.queue,
    choice: battle.choice,
    result: battle.result,
    streams: battle.streams,
    nextInstance: battle.nextInstance,
  }
}
