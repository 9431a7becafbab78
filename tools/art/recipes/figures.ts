import { put } from '../draw/layers'
import { CLOISTER_FIGURES } from '../figures/cloister'
import { DUEL_FIGURES } from '../figures/duel'
import { darkAcolyte, tombGuardian, voidKnight } from '../figures/fallen'
import { burningSun, eclipsedSun, veiledSun } from '../figures/hollow-sun'
import { NAVE_FIGURES } from '../figures/nave'
import { ORCHARD_FIGURES } from '../figures/orchard'
import { ORRERY_FIGURES } from '../figures/orrery'
import { augur, fool, miser } from '../figures/rivals'
import { SUMMIT_FIGURES } from '../figures/summit'
import { boneCrawler, lesserShade } from '../figures/undead'
import { campfire, chest, merchant, portal } from '../figures/wayside'
import type { FigureRecipe } from '../painters/cutout'

export const FIGURES: Readonly<Record<string, FigureRecipe>> = {
  'rival-random': { body: fool, aura: '#ff9ad0' },
  'rival-greedy': { body: miser, aura: '#ffd873' },
  'rival-search': { body: augur, aura: '#b89aff' },
  'lesser-shade': { body: lesserShade, aura: '#5fb0ff', mirrored: true },
  'bone-crawler': { body: boneCrawler, aura: '#74d23c', mirrored: true },
  'dark-acolyte': { body: darkAcolyte, aura: '#ff4a3a', mirrored: true },
  'tomb-guardian': { body: tombGuardian, aura: '#4dffd0', mirrored: true },
  'void-knight': { body: voidKnight, aura: '#d08aff', mirrored: true },
  'hollow-sun': { body: put(veiledSun, 280, 192), aura: '#ffd873' },
  'hollow-sun-2': { body: put(burningSun, 280, 192), aura: '#ff6a2e' },
  'hollow-sun-3': { body: put(eclipsedSun, 280, 192), aura: '#c060ff' },
  ...DUEL_FIGURES,
  ...NAVE_FIGURES,
  ...ORCHARD_FIGURES,
  ...CLOISTER_FIGURES,
  ...ORRERY_FIGURES,
  ...SUMMIT_FIGURES,
  merchant: { body: merchant, aura: '#ffb04d', mirrored: true },
  campfire: { body: campfire, aura: '#ff8f2e' },
  chest: { body: chest, aura: '#ffd873' },
  portal: { body: portal, aura: '#b06aff' },
}
