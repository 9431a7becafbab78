import {
  bloom,
  chop,
  clasp,
  dawn,
  drift,
  fall,
  pierce,
  ram,
  rise,
  stamp,
  sweep,
  swing,
  unroll,
  wake,
} from './motions'
import type { Recipes } from './recipe'
import { burst, lift, orbit, quake, rain, ripple, shine, stream } from './swarms'

export const WARDEN: Recipes = {
  'doorpost-saint': [
    'ward',
    rise('own', 'hero', { size: 1.1, right: 0.35, up: 0.05 }),
    rise('candle', 'hero', { size: 0.4, count: 2, row: 0.95, right: 0.35, up: -0.3, wait: 100, gap: 90 }),
  ],
  'falling-portcullis': [
    'white',
    quake('ring', 'foes', { size: 2.4 }),
    fall('own', 'foes', { size: 1.35, up: 0.15 }),
    burst('stone', 'foes', { up: -0.4, reach: 0.9, size: 0.17 }),
  ],
  'poison-mark': [
    'venom',
    stamp('own', 'target', { spin: 140 }),
    rain('venom', 'target', { wait: 200, count: 5, up: -0.25, reach: 0.5, size: 0.16 }),
  ],
  'doom-sigil': [
    'blood',
    ripple('ring', 'target'),
    stamp('own', 'target', { size: 1.1, spin: -60 }),
    orbit('skull', 'target', { reach: 0.75, spin: -200, size: 0.18 }),
  ],
  'wormwood-harvest': [
    'venom',
    rise('wormwood', 'target', { size: 0.85, up: -0.05 }),
    sweep('own', 'target', { size: 0.9, wait: 130, pivot: [38, 90], spin: 170, up: 0.1 }),
    burst('leaf', 'target', { wait: 130, size: 0.16 }),
  ],
  'dawn-at-last': [
    'fire',
    shine('glory', 'foes', { size: 2.6, up: 0.2 }),
    rise('own', 'foes', { size: 1.6, up: 0.3 }),
    burst('spark', 'foes', { reach: 1.2, size: 0.3 }),
  ],
  'sleepless-eye': [
    'violet',
    shine('glory', 'hero', { up: 0.35, size: 1.5 }),
    wake('own', 'hero', { size: 1.25, up: 0.35 }),
  ],
  'set-in-stone': [
    'ward',
    rise('own', 'hero', { right: 0.15 }),
    chop('mallet', 'hero', { size: 0.7, right: 0.85, up: 0.1, turn: -55, spin: -70, wait: 160 }),
    burst('stone', 'hero', { right: 0.35, wait: 160, size: 0.12, reach: 0.5 }),
  ],
  'returned-unopened': [
    'ward',
    stamp('shield', 'hero', { size: 0.6, right: 0.35, spin: 0 }),
    pierce('own', 'foes', { size: 1.1, wait: 170 }),
    burst('spark', 'hero', { right: 0.5, count: 4, reach: 0.4 }),
  ],
  'encroaching-wall': [
    'gold',
    ram('own', 'foes', { size: 1.1, right: -0.55 }),
    lift('steam', 'foes', { right: -0.6, up: -0.4, reach: -0.2, count: 4, size: 0.36, wait: 120 }),
  ],
  'pull-the-keystone': [
    'fire',
    quake('ring', 'foes'),
    fall('stone', 'foes', { size: 0.55, count: 4, row: 0.42, gap: 25, up: -0.15 }),
    dawn('own', 'foes', { up: 0.45, reach: 0.4 }),
    burst('stone', 'foes', { up: -0.2, reach: 1, size: 0.16 }),
  ],
  'long-memory': [
    'violet',
    ripple('ring', 'foes', { size: 2, up: 0.15 }),
    swing('own', 'foes', { size: 1.15, up: 0.2, spin: 9 }),
  ],
  evergreen: [
    'venom',
    rise('own', 'each', { size: 0.95, right: -0.12 }),
    rain('venom', 'foes', { size: 0.12, wait: 150, count: 8 }),
  ],
  'deep-roots': [
    'venom',
    quake('ring', 'hero', { size: 1.7 }),
    unroll('own', 'hero', { size: 1.4, up: -0.1, pivot: [50, 40] }),
    stream('leaf', 'hero', { from: 'foes', reach: -0.25, spin: 200, size: 0.16 }),
  ],
  'double-watch': [
    'ward',
    clasp('own', 'hero', { size: 0.95, row: 0.95, reach: -0.4 }),
    bloom('crescent', 'hero', { size: 0.3, up: 0.62, right: -0.25, wait: 150 }),
    bloom('star', 'hero', { size: 0.3, up: 0.62, right: 0.25, wait: 250 }),
  ],
  sleepwalker: [
    'ward',
    drift('own', 'hero', { size: 1.05, right: 0.3, up: 0.1, reach: 1 }),
    lift('crescent', 'hero', { count: 4, size: 0.15, up: 0.5, reach: -0.4, gap: 90 }),
  ],
  'never-relieved': [
    'ward',
    rise('own', 'hand', { size: 1.1, up: 0.45 }),
    orbit('card', 'hand', { up: 0.2, reach: 0.75, spin: 120, size: 0.26 }),
  ],
}
