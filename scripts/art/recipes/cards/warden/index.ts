import type { CardRecipe } from '../../../painters/card'

export const WARDEN_CARDS: Readonly<Record<string, CardRecipe>> = {}
