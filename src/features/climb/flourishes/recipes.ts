import { CANTOR } from './cantor'
import { KINDLER } from './kindler'
import type { Recipes } from './recipe'
import { RELICS } from './relics'
import { SHARED } from './shared'
import { WARDEN } from './warden'
import { WHEELWRIGHT } from './wheelwright'

/** By the id of a rare card, or of a relic that rewrites a rule. */
export const RECIPES: Recipes = { ...SHARED, ...WARDEN, ...CANTOR, ...KINDLER, ...WHEELWRIGHT, ...RELICS }
