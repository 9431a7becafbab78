import type { FigureRecipe } from '../../painters/cutout'

export const ORRERY_FIGURES: Readonly<Record<string, FigureRecipe>> = {}
