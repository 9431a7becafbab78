import type { FigureRecipe } from '../../painters/cutout'
import { almanacker } from './heroes/almanacker'
import { assayer } from './heroes/assayer'
import { chandler } from './heroes/chandler'
import { iconoclast } from './heroes/iconoclast'
import { portress } from './heroes/portress'
import { beadle } from './rivals/beadle'
import { changeRinger } from './rivals/change-ringer'
import { drownedAbbess } from './rivals/drowned-abbess'
import { firebrand } from './rivals/firebrand'
import { glazier } from './rivals/glazier'
import { gravedigger } from './rivals/gravedigger'
import { leechGatherer } from './rivals/leech-gatherer'
import { mothWidow } from './rivals/moth-widow'
import { regent } from './rivals/regent'
import { stylite } from './rivals/stylite'
import { tollKeeper } from './rivals/toll-keeper'
import { usurer } from './rivals/usurer'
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
