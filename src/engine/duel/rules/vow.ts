import { heroOf } from '../definitions/catalogue'
import type { Deed } from '../definitions/hero'
import type { Side } from '../definitions/state'
import { type Draft, isOver } from './draft'

/** Counts the deed, if it is what that side's hero has vowed. */
export function keepVow(draft: Draft, side: Side, deed: Deed, times = 1): void {
  const player = draft.duel.players[side]
  if (player.hero === null || isOver(draft)) return
  const { vow } = heroOf(draft.catalogue, player.hero)
  if (vow.deed !== deed) return
  player.vow = Math.min(vow.goal, player.vow + times)
  draft.events.push({ type: 'vowed', side, vow: player.vow })
  if (player.vow === vow.goal) draft.duel.result = { winner: side, reason: 'vow' }
}
