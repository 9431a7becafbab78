import type { FigureRecipe } from '../../painters/cutout'
import { glazier, gravedigger, stylite, tollKeeper } from './aisle'
import { drownedAbbess, firebrand, regent, usurer } from './chancel'
import { almanacker, assayer, chandler, iconoclast, portress } from './heroes'
import { beadle, changeRinger, leechGatherer, mothWidow } from './porch'
import { sibyl } from './sibyl'

export const DUEL_FIGURES: Readonly<Record<string, FigureRecipe>> = {
  'duellist-portress': { body: portress, aura: '#8fd0ff' },
  'duellist-almanacker': { body: almanacker, aura: '#d29bfa' },
  'duellist-assayer': { body: assayer, aura: '#a8f07a' },
  'duellist-iconoclast': { body: iconoclast, aura: '#ff6a4a' },
  'duellist-chandler': { body: chandler, aura: '#ffd873' },
  'rival-beadle': { body: beadle, aura: '#ffd873' },
  'rival-moth-widow': { body: mothWidow, aura: '#ffd0a0' },
  'rival-change-ringer': { body: changeRinger, aura: '#ffc070' },
  'rival-leech-gatherer': { body: leechGatherer, aura: '#b8e07a' },
  'rival-gravedigger': { body: gravedigger, aura: '#b0a0ff' },
  'rival-glazier': { body: glazier, aura: '#bfeaff' },
  'rival-toll-keeper': { body: tollKeeper, aura: '#ffc860' },
  'rival-stylite': { body: stylite, aura: '#ffe9b0' },
  'rival-drowned-abbess': { body: drownedAbbess, aura: '#6ff0e0' },
  'rival-firebrand': { body: firebrand, aura: '#ff8f2e' },
  'rival-usurer': { body: usurer, aura: '#ffd873' },
  'rival-regent': { body: regent, aura: '#ffe19a' },
  'rival-expert': { body: sibyl, aura: '#bfeaff' },
}
