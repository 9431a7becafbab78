import type { CardRecipe } from '../../../painters/card'

export const SHARED_CARDS: Readonly<Record<string, CardRecipe>> = {}
