import type { BattleEvent, BattleView, EnemyView } from '../../../engine/climb'

/** The gods that have an arena, and the moves for which each makes its signature attack. Every phase has one. */
export const GREAT_MOVES = {
  'hollow-sun': ['glare', 'totality'],
  'harvest-widow': ['scythe', 'reap-all'],
  'old-serpent': ['fang', 'unhinge'],
  unrelieved: ['who-goes-there', 'no-admittance'],
  'tide-mother': ['breaker', 'maelstrom'],
  'silent-bell': ['compline', 'midnight'],
  unblinking: ['verdict', 'see-through', 'last-judgement'],
  'empty-throne': ['decree', 'halofall'],
  'borrowed-moon': ['interest', 'foreclose'],
  'the-bearer': ['hold-this', 'let-slip', 'both-hands'],
}

export type GodId = keyof typeof GREAT_MOVES

export const isGod = (enemy: string): enemy is GodId => enemy in GREAT_MOVES

/** How long a signature attack is on its way before the move itself is shown. */
export const GATHERING_MS = 500

/** The god whose great move this event is, if it is one. */
export function greatMover(view: BattleView, event: BattleEvent | undefined): EnemyView | undefined {
  if (event?.type !== 'enemy-moved') return undefined
  return view.enemies.find(
    ({ id, enemy }) => id === event.unit && isGod(enemy) && GREAT_MOVES[enemy].includes(event.move),
  )
}
