import type { CardRecipe } from '../../../painters/card'

export const CANTOR_CARDS: Readonly<Record<string, CardRecipe>> = {}
