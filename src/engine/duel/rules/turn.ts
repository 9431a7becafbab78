import { MANA_LIMIT } from '../definitions/limits'
import { creatureAt, heroAt, lanesOf, rivalOf, type Side } from '../definitions/state'
import { change } from './board'
import { isOver, type Draft } from './draft'
import { draw } from './piles'
import { triggerEach, triggerGround, triggerRules } from './resolution'
import { keepVow } from './vow'

export function beginTurn(draft: Draft, side: Side): void {
  const { duel } = draft
  const player = duel.players[side]
  duel.turn++
  duel.active = side
  duel.phase = 'act'
  player.maxMana = Math.min(MANA_LIMIT, player.maxMana + 1)
  player.mana = player.maxMana
  player.powerUsed = false
  draft.events.push({ type: 'turn-began', side, turn: duel.turn, mana: player.mana })
  for (const at of lanesOf(side)) {
    const creature = creatureAt(duel, at)
    if (creature?.sick) change(draft, 'readied', at, { ...creature, sick: false })
  }
  draw(draft, side, 1)
}

export function endTurn(draft: Draft): void {
  const side = draft.duel.active
  const player = draft.duel.players[side]
  triggerEach(
    draft,
    'Vespers',
    player.lanes.filter((creature) => creature !== null),
  )
  for (const at of lanesOf(side)) triggerGround(draft, 'Vespers', at)
  triggerRules(draft, 'Vespers', heroAt(side))
  if (!player.lanes.includes(null)) keepVow(draft, side, 'full-row')
  if (!isOver(draft)) beginTurn(draft, rivalOf(side))
}
