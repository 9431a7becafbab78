import type { DuelBot } from './bot'
import { redraw } from './mulligan'
import { SEARCH_NODES, think } from './search'

export const expert: DuelBot = (situation) => redraw(situation) ?? think(situation, 4 * SEARCH_NODES).command
