import { chop, clasp, dawn, drift, open, ram, rise, stamp, sweep, unroll, wobble } from './motions'
import type { Recipes } from './recipe'
import { burst, lift, orbit, quake, rain, ripple, shine, stream } from './swarms'

export const SHARED: Recipes = {
  'restoring-light': [
    'gold',
    rise('shaft', 'hero', { size: 1.5, up: 0.2, behind: true }),
    dawn('own', 'hero', { size: 1.2, up: 0.2, reach: -0.5 }),
    lift('spark', 'hero'),
  ],
  'sealed-pact': [
    'blood',
    unroll('own', 'hero', { size: 1.05, up: 0.1 }),
    stamp('seal', 'hero', { size: 0.42, up: -0.1, right: 0.08, wait: 170 }),
    ripple('ring', 'hero', { count: 1, wait: 170 }),
  ],
  'fold-the-wings': [
    'white',
    clasp('own', 'hero', { size: 1.15, row: 0.36, spin: 55, pivot: [60, 15] }),
    rain('feather', 'hero', { count: 6, wait: 160, spin: 90 }),
  ],
  'book-of-hours': [
    'ward',
    open('own', 'hand', { size: 1.25, up: 0.3 }),
    orbit('crescent', 'hand', { count: 1, size: 0.3, up: 0.55, spin: 200 }),
    stream('card', 'hand', { from: 'draw', count: 1, size: 0.36, wait: 250 }),
  ],
  'so-be-it': [
    'gold',
    quake('ring', 'target'),
    chop('own', 'target', { size: 1.25, right: -0.38, up: 0.22, pivot: [6, 34] }),
    burst('star', 'target'),
  ],
  'stay-the-sun': [
    'violet',
    shine('glory', 'foes', { up: 0.3, spin: 0 }),
    ram('own', 'foes', { size: 1.35, up: 0.15, reach: 0.9, pivot: [50, 35] }),
    ripple('dial', 'foes', { count: 1, up: 0.3 }),
  ],
  'flaming-sword': [
    'fire',
    sweep('own', 'foes', { size: 1.5, up: 0.15 }),
    lift('ember', 'foes', { wait: 150, count: 9, gap: 25, size: 0.26 }),
  ],
  'long-sabbath': [
    'violet',
    drift('own', 'foes', { size: 1.45, up: 0.25, spin: 2 }),
    rain('star', 'foes', { size: 0.13, reach: 0.6, spin: 60 }),
  ],
  'the-great-halo': [
    'gold',
    shine('glory', 'target', { size: 2.2 }),
    wobble('own', 'target', { size: 1.6 }),
    quake('ring', 'target', { size: 2.4 }),
    burst('pane', 'target', { reach: 0.95, wait: 60 }),
  ],
}
