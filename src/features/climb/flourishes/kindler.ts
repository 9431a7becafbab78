import { beat, dawn, fall, melt, open, pierce, rise, shudder, soar, spin, swing, tip } from './motions'
import type { Recipes } from './recipe'
import { burst, lift, rain, ripple, shine, stream } from './swarms'

export const KINDLER: Recipes = {
  'pillar-of-fire': [
    'fire',
    rise('shaft', 'each', { size: 1.7, up: 0.35, behind: true }),
    rise('own', 'foes', { size: 1.5, up: 0.25 }),
    lift('ember', 'foes', { wait: 100, reach: -1.1 }),
  ],
  'second-sunrise': [
    'gold',
    dawn('own', 'hero', {
      size: 1.15,
      growth: 0.55,
      count: 2,
      row: 0.75,
      gap: 200,
      up: 0.35,
      right: 0.3,
      spin: 50,
      behind: true,
    }),
    stream('bolt', 'energy', { count: 2, gap: 120, wait: 200, size: 0.3 }),
  ],
  'bonfire-of-pews': [
    'fire',
    shine('glow', 'foes', { size: 2.2 }),
    fall('own', 'foes', { size: 1.45, up: 0.08, reach: 0.7 }),
    burst('ember', 'foes', { count: 9, reach: 1.05, spin: 30, size: 0.26 }),
  ],
  'out-of-cinders': [
    'fire',
    soar('own', 'hero', { size: 1.4, up: 0.2, reach: 0.6 }),
    burst('coal', 'hero', { up: -0.35, wait: -120, size: 0.16 }),
  ],
  'living-torch': [
    'fire',
    rise('own', 'hero', { size: 1.6, up: 0.25, behind: true }),
    lift('ember', 'hero', { count: 9, gap: 40, spin: 15 }),
  ],
  'given-gladly': [
    'blood',
    beat('own', 'hero', { size: 0.8, up: 0.15, right: 0.15 }),
    pierce('ray', 'target', { size: 1.15, count: 3, gap: 150, right: -0.35, mirrored: true }),
    burst('blood', 'target', { size: 0.15, spin: 0 }),
  ],
  'radiant-heat': [
    'fire',
    spin('own', 'hero', { size: 1.6, spin: 50, up: 0.1, behind: true }),
    ripple('ring', 'hero', { size: 2.8, count: 3, wait: -150 }),
  ],
  'heavens-boiler': [
    'fire',
    shudder('own', 'hero', { size: 1.05, right: 0.3, spin: 3 }),
    lift('steam', 'hero', { right: 0.3, up: 0.5, reach: -0.45, count: 5, size: 0.36 }),
    stream('bolt', 'energy', { count: 1, wait: 330, size: 0.3 }),
  ],
  'nest-of-cinders': [
    'fire',
    swing('own', 'hero', { pivot: [50, 85], spin: 12, right: 0.25 }),
    stream('ember', 'draw', { from: 'exhaust', reach: 1.1, spin: 20 }),
  ],
  'burn-after-reading': [
    'fire',
    open('own', 'hand', { size: 1.15, up: 0.4 }),
    lift('page', 'hand', { count: 4, spin: 70, up: 0.55, wait: 130, size: 0.24 }),
    lift('ember', 'hand', { up: 0.4, wait: 60, count: 6 }),
  ],
  'powder-in-the-crypt': [
    'fire',
    fall('own', 'hero', { size: 1.05, right: 0.4, reach: 0.6 }),
    burst('spark', 'hero', { right: 0.77, up: 0.32, reach: 0.3, gap: 45, size: 0.18 }),
  ],
  'your-own-tallow': [
    'blood',
    melt('own', 'hero', { size: 1.15, up: 0.08 }),
    stream('blood', 'energy', { count: 4, wait: 180, size: 0.15, reach: 0.2 }),
  ],
  'tempered-in-blood': [
    'blood',
    shudder('own', 'hero', { size: 1.3, right: 0.3, up: -0.1, spin: 1.5 }),
    tip('chalice', 'hero', { size: 0.7, right: 0.2, up: 0.27, pivot: [35, 25] }),
    lift('steam', 'hero', { right: 0.5, reach: -0.45, count: 3, wait: 280, size: 0.3 }),
  ],
  'boiling-point': [
    'blood',
    shudder('own', 'foes', { size: 1.15, up: 0.1, spin: 10 }),
    burst('steam', 'foes', { reach: 1.05, size: 0.42, spin: 15 }),
  ],
  'not-out-yet': [
    'ward',
    rain('drop', 'hero', { up: 0.75, reach: 0.4, size: 0.1, count: 10, gap: 35 }),
    open('own', 'hero', { size: 1.3, up: 0.45 }),
    beat('coal', 'hero', { size: 0.34, up: -0.1 }),
    rise('ember', 'hero', { size: 0.34, up: 0.1, wait: 200 }),
  ],
}
