import { bloom, chop, clasp, fall, ram, ratchet, rise, shudder, spin, swing, twirl } from './motions'
import type { Recipes } from './recipe'
import { burst, gather, lift, orbit, roll, shine, stream } from './swarms'

export const WHEELWRIGHT: Recipes = {
  'perpetual-motion': [
    'violet',
    spin('own', 'wheel', { size: 1.15, spin: 520 }),
    stream('bolt', 'energy', { from: 'wheel', count: 2, gap: 150, wait: 200, size: 0.28 }),
  ],
  'pole-lathe': [
    'gold',
    shudder('own', 'wheel', { size: 1.15, up: 0.4, spin: 1.5 }),
    burst('shaving', 'wheel', { up: 0.2, gap: 30, wait: -120, spin: 300, size: 0.26, reach: 0.9 }),
  ],
  'music-of-the-spheres': [
    'ward',
    swing('own', 'wheel', { size: 1.4, up: 0.3, pivot: [50, 55], spin: 14 }),
    orbit('note', 'wheel', { up: 0.2, reach: 0.85, spin: 260 }),
  ],
  'prayer-wheel': [
    'jade',
    twirl('own', 'wheel', { size: 1.05, up: 0.35 }),
    orbit('page', 'wheel', { up: 0.35, count: 3, reach: 0.65, spin: 480 }),
  ],
  'gearing-up': [
    'jade',
    ratchet('gear', 'wheel', { size: 0.5, right: -0.52, up: 0.05, spin: -240 }),
    ratchet('own', 'wheel', { size: 0.8, up: 0.35 }),
  ],
  'for-the-record': [
    'blood',
    rise('own', 'wheel', { up: 0.35 }),
    stream('skull', 'wheel', { from: 'foes', count: 3, gap: 90 }),
    shudder('chisel', 'wheel', { size: 0.5, right: 0.38, up: 0.4, turn: 35, wait: 100 }),
  ],
  'anvil-chorus': [
    'gold',
    bloom('own', 'wheel', { size: 1.3, up: 0.2 }),
    chop('mallet', 'wheel', { size: 0.75, right: 0.6, up: 0.7, turn: -80, spin: -70, wait: 80 }),
    burst('note', 'wheel', { up: 0.4, wait: 80, spin: 30 }),
  ],
  mainspring: [
    'ward',
    ratchet('own', 'wheel', { size: 0.9, up: 0.2, spin: 400 }),
    burst('bolt', 'wheel', { up: 0.1, count: 5, gap: 40, spin: 40, size: 0.34, reach: 0.85 }),
  ],
  'wheel-in-a-wheel': [
    'gold',
    spin('own', 'wheel', { size: 1.25, spin: 200 }),
    spin('inner-wheel', 'wheel', { size: 0.9, spin: -300 }),
  ],
  masterpiece: [
    'gold',
    shine('glory', 'wheel', { up: 0.2 }),
    bloom('own', 'wheel', { size: 0.95, up: 0.2, wait: 60 }),
    clasp('curtain', 'wheel', { size: 1.1, row: 1.15, reach: -0.45, up: 0.2 }),
  ],
  'nothing-wasted': [
    'ward',
    shudder('own', 'wheel', { up: 0.3, spin: 4 }),
    stream('shield', 'wheel', { count: 4, up: 0.65, gap: 90, size: 0.26, spin: 120 }),
  ],
  'the-wheels-come-off': [
    'fire',
    ram('own', 'wheel', { size: 1.3, up: 0.2 }),
    roll('cartwheel', 'wheel', { wait: 100, gap: 70 }),
  ],
  'mend-with-gold': [
    'gold',
    gather('pane', 'wheel', { up: 0.3, count: 8, gap: 0, spin: 120 }),
    bloom('own', 'wheel', { size: 0.85, up: 0.3, wait: 160 }),
    lift('spark', 'wheel', { count: 4, wait: 300, up: 0.4, reach: -0.4 }),
  ],
  'foul-temper': [
    'blood',
    shudder('own', 'hero', { size: 1.3, up: 0.3, spin: 5 }),
    burst('steam', 'hero', { count: 4, up: 0.4, size: 0.3, spin: 10 }),
    fall('bolt', 'wheel', { size: 0.6, up: 0.25, reach: 0.7 }),
  ],
  'the-useful-hole': [
    'jade',
    shine('glory', 'wheel', { size: 1.7, behind: false, spin: 60 }),
    bloom('own', 'wheel', { size: 0.6, spin: 120 }),
    stream('spark', 'energy', { from: 'wheel', count: 4, wait: 180, size: 0.28 }),
  ],
  'test-to-destruction': [
    'fire',
    fall('own', 'wheel', { size: 1.25, up: 0.45, reach: 0.5 }),
    burst('gear', 'wheel', { count: 5, reach: 0.9 }),
    burst('pane', 'wheel', { count: 6, reach: 0.65, wait: 70 }),
  ],
}
