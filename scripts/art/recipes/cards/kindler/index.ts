import type { CardRecipe } from '../../../painters/card'

export const KINDLER_CARDS: Readonly<Record<string, CardRecipe>> = {}
