import {
  beat,
  bloom,
  clasp,
  dawn,
  drift,
  fall,
  open,
  ram,
  rise,
  soar,
  spin,
  swing,
  twirl,
  unroll,
} from './motions'
import type { Recipes } from './recipe'
import { burst, lift, orbit, quake, rain, ripple, shine, stream } from './swarms'

export const CANTOR: Recipes = {
  'sing-it-again': [
    'gold',
    clasp('own', 'hero', { size: 0.9, row: 0.9 }),
    twirl('note', 'hero', { size: 0.55, up: 0.1 }),
    ripple('ring', 'hero', { size: 1.4 }),
  ],
  'endless-round': [
    'violet',
    spin('own', 'hero', { size: 1.4, spin: 240 }),
    orbit('spark', 'hero', { count: 4, reach: 0.8, spin: -300 }),
  ],
  'great-amen': [
    'gold',
    rise('shaft', 'target', { size: 1.6, up: 0.3, count: 3, row: 0.45, behind: true }),
    rise('own', 'target', { size: 1.45, up: 0.05 }),
    ripple('ring', 'target', { size: 2.2 }),
    lift('note', 'target', { wait: 150, up: 0.5, count: 5, reach: -0.5 }),
  ],
  'swelling-hymn': [
    'gold',
    open('own', 'hero', { size: 1.5, right: 0.35, up: 0.25, pivot: [3, 70] }),
    bloom('note', 'hero', {
      size: 0.16,
      growth: 1.35,
      count: 4,
      row: 0.28,
      gap: 90,
      up: 0.65,
      right: 0.25,
      spin: 30,
    }),
  ],
  'host-of-voices': [
    'gold',
    beat('own', 'hero', { size: 1.2, right: 0.3, up: 0.25, turn: 22 }),
    stream('note', 'target', { count: 7, gap: 50, size: 0.26 }),
    ripple('ring', 'target', { size: 1.2 }),
  ],
  'let-it-all-go': [
    'white',
    soar('own', 'hand', { size: 0.55, count: 4, row: 0.5, gap: 50, up: 0.55, reach: 1.2, spin: 20 }),
    rain('feather', 'hand', { up: 0.4, count: 6, wait: 150, spin: 80, reach: 0.5 }),
  ],
  'last-requiem': [
    'blood',
    quake('ring', 'target'),
    fall('own', 'target', { size: 1.7, up: 0.05 }),
    rise('candle', 'target', { size: 0.36, count: 4, row: 0.36, up: -0.3, wait: 160, gap: 30 }),
  ],
  plainsong: [
    'gold',
    rise('own', 'hero', { size: 1.45, up: 0.25 }),
    drift('note', 'hero', { size: 0.22, count: 5, row: 0.24, up: 0.42, reach: 0.4, spin: 0 }),
  ],
  'second-voice': [
    'ward',
    ram('own', 'hero', { reach: 0.35, up: 0.15, size: 1.05 }),
    stream('note', 'foes', { count: 4, wait: 100 }),
    stream('blue-notes', 'foes', { count: 4, wait: 180, reach: 0.8 }),
  ],
  'nine-second-echo': [
    'ward',
    ripple('ring', 'target', { count: 3, size: 2.1 }),
    swing('own', 'target', { size: 1, growth: 0.65, count: 3, row: -0.5, gap: 120, up: 0.25, right: -0.5 }),
  ],
  'the-ninth-choir': [
    'white',
    shine('glory', 'hero', { up: 0.3 }),
    dawn('own', 'hero', { size: 1.45, up: 0.45, reach: -0.35 }),
    stream('note', 'hand', { count: 3, gap: 110, wait: 130, size: 0.28 }),
  ],
  'lying-in-state': [
    'ward',
    rise('shaft', 'hero', { size: 1.4, up: 0.3 }),
    dawn('own', 'hero', { size: 1.15, reach: 0.2 }),
    bloom('candle', 'hero', { size: 0.55, count: 2, row: 1.2, wait: 120 }),
  ],
  'read-the-names': [
    'ward',
    unroll('own', 'hero', { size: 1.15, right: 0.3, up: 0.1 }),
    stream('soul', 'hero', { from: 'discard', count: 5, size: 0.36, gap: 80, reach: 0.7 }),
  ],
  'ground-bass': [
    'gold',
    quake('ring', 'hero', { count: 3, gap: 130 }),
    fall('own', 'hero', { size: 1.15, right: 0.35, reach: 0.5 }),
    burst('blue-notes', 'hero', { right: 0.35, count: 4, spin: 25 }),
  ],
}
