import {
  beat,
  bloom,
  chop,
  clasp,
  dawn,
  drift,
  fall,
  melt,
  pierce,
  ram,
  ratchet,
  rise,
  shudder,
  soar,
  spin,
  stamp,
  sweep,
  swing,
  tip,
  twirl,
  unroll,
  wake,
} from './motions'
import type { Recipes } from './recipe'
import { burst, gather, lift, orbit, quake, rain, ripple, shine, stream } from './swarms'

export const RELICS: Recipes = {
  'turning-wheel': [
    'gold',
    twirl('own', 'draw', { right: 0.35, size: 0.5, up: 0.35 }),
    stream('card', 'draw', { from: 'discard', count: 4, reach: 0.6 }),
  ],
  'glass-eye': [
    'ward',
    wake('own', 'draw', { right: 0.35, size: 0.55, up: 0.4 }),
    ripple('ring', 'draw', { size: 0.8 }),
  ],
  'bitten-apple': [
    'blood',
    fall('own', 'draw', { right: 0.35, size: 0.5, up: 0.35 }),
    bloom('eye', 'draw', { size: 0.4, wait: 220 }),
  ],
  'apple-core': [
    'venom',
    tip('own', 'draw', { right: 0.35, size: 0.5, up: 0.4 }),
    wake('eye', 'draw', { size: 0.4, wait: 100 }),
  ],
  bodkin: [
    'white',
    pierce('spear', 'target', { size: 0.9, right: -0.15 }),
    stamp('own', 'target', { size: 0.5 }),
    burst('spark', 'target', { count: 4, reach: 0.45 }),
  ],
  'limpet-shell': [
    'ward',
    fall('own', 'hero', { size: 0.6, up: 0.1, reach: 0.5 }),
    gather('shield', 'hero', { count: 4, reach: 0.6 }),
  ],
  'cruse-of-oil': [
    'gold',
    tip('own', 'energy', { size: 0.55, up: 0.45, right: 0.2, spin: -40 }),
    rain('spark', 'energy', { count: 4, reach: 0.35, wait: 150 }),
  ],
  'moth-lantern': [
    'venom',
    swing('own', 'target', { size: 0.55, up: 0.2 }),
    stream('venom', 'foes', { from: 'target', count: 4, size: 0.15 }),
  ],
  'butchers-hook': [
    'blood',
    swing('own', 'foes', { size: 0.65, up: 0.25, spin: 50 }),
    stream('blood', 'hero', { from: 'foes', count: 3, size: 0.13, wait: 200 }),
  ],
  'scapegoats-collar': [
    'fire',
    ram('own', 'hand', { size: 0.55, up: 0.25, reach: 0.7 }),
    stream('page', 'exhaust', { from: 'hand', count: 2, wait: 200, spin: 200 }),
  ],
  'gilders-brush': [
    'gold',
    sweep('own', 'hand', { size: 0.55, up: 0.2, spin: 40 }),
    rain('spark', 'hand', { count: 5, reach: 0.3, wait: 100 }),
  ],
  'hourglass-of-salt': [
    'white',
    ratchet('own', 'energy', { size: 0.5, up: 0.45, spin: 180 }),
    gather('spark', 'energy', { count: 4, reach: 0.4 }),
  ],
  'borrowed-hour': [
    'gold',
    swing('own', 'energy', { size: 0.5, up: 0.45 }),
    spin('dial', 'energy', { size: 0.6, spin: -120 }),
  ],
  'pelican-brooch': [
    'blood',
    beat('own', 'hero', { size: 0.5, up: 0.15 }),
    stream('blood', 'energy', { count: 4, size: 0.14 }),
  ],
  'phoenix-egg': [
    'fire',
    shudder('own', 'exhaust', { size: 0.5, up: 0.35 }),
    stream('ember', 'draw', { from: 'exhaust', count: 5, reach: 0.9, wait: 120 }),
  ],
  'curse-tablet': [
    'violet',
    stamp('own', 'foes', { size: 0.55, up: 0.1 }),
    orbit('skull', 'foes', { count: 3, size: 0.14, reach: 0.5, spin: 160 }),
  ],
  'undying-worm': [
    'venom',
    rise('own', 'target', { size: 0.5, up: -0.15, right: -0.25 }),
    orbit('venom', 'target', { count: 3, size: 0.13, reach: 0.4 }),
  ],
  cornerstone: [
    'gold',
    rise('own', 'hero', { size: 0.7, right: 0.4, up: -0.15 }),
    quake('ring', 'hero', { size: 1.4 }),
  ],
  'sowers-basket': [
    'gold',
    tip('own', 'hero', { size: 0.5, right: 0.4, up: 0.3 }),
    stream('wheat', 'foes', { count: 6, gap: 30, spin: 120 }),
  ],
  'weavers-shuttle': [
    'violet',
    drift('own', 'hand', { size: 0.55, up: 0.2, reach: 2, spin: 14 }),
    bloom('card', 'hand', { size: 0.22, count: 4, row: 0.4, gap: 110, up: 0.2 }),
  ],
  'winnowing-fan': [
    'fire',
    chop('own', 'hand', { size: 0.6, up: 0.25, spin: 35 }),
    lift('wheat', 'hand', { count: 6, spin: 120, wait: 120, up: 0.4 }),
  ],
  'sword-of-the-gate': [
    'fire',
    sweep('sword', 'foes', { size: 1.1, turn: -90, pivot: [50, 50], spin: 60 }),
    spin('own', 'hero', { size: 0.5, right: 0.4, up: 0.25 }),
  ],
  'stone-wings': [
    'white',
    clasp('wing', 'hero', { size: 0.8, row: 0.5, spin: -35, reach: 0.3, pivot: [60, 90] }),
    burst('stone', 'hero', { count: 4, size: 0.1, reach: 0.5 }),
  ],
  mortmain: [
    'jade',
    rise('own', 'hand', { size: 0.65, up: 0.2 }),
    gather('card', 'hand', { count: 5, up: 0.25, reach: 0.6 }),
  ],
  'paper-altar': [
    'fire',
    melt('own', 'hand', { size: 0.55, up: 0.3 }),
    lift('ember', 'hand', { count: 4, up: 0.4, reach: -0.5, size: 0.15, wait: 150 }),
  ],
  'widows-mite': [
    'gold',
    dawn('own', 'energy', { size: 0.5, up: 0.45, reach: 0.25 }),
    twirl('coin', 'energy', { size: 0.22, up: 0.75 }),
  ],
  'two-faced-idol': [
    'violet',
    twirl('own', 'hero', { size: 0.6, up: 0.3 }),
    ripple('ring', 'hero', { size: 1.1, up: 0.3 }),
  ],
  'swans-quill': [
    'white',
    drift('own', 'hand', { size: 0.55, up: 0.25 }),
    stream('feather', 'exhaust', { from: 'hand', count: 3, spin: 150 }),
  ],
  'mayfly-in-amber': [
    'gold',
    melt('own', 'hero', { size: 0.5, up: 0.3, right: 0.35 }),
    lift('spark', 'hero', { count: 4, right: 0.35, up: 0.45, reach: -0.4 }),
  ],
  'wasp-paper': [
    'gold',
    shudder('own', 'hero', { size: 0.45, up: 0.3, right: 0.35 }),
    stream('wasp', 'foes', { count: 4, spin: 25 }),
  ],
  'duty-roster': [
    'ward',
    unroll('own', 'discard', { size: 0.55, up: 0.4 }),
    stream('candle', 'hero', { from: 'discard', count: 3, size: 0.3 }),
  ],
  'pitch-pipe': [
    'ward',
    ratchet('own', 'hero', { size: 0.42, up: 0.3, right: 0.35, spin: 90 }),
    soar('note', 'hero', { size: 0.22, up: 0.55, right: 0.5, reach: 0.4, spin: 30, wait: 120 }),
  ],
  'paper-boat': [
    'ward',
    drift('own', 'exhaust', { size: 0.55, up: 0.4, right: -0.3, spin: 10 }),
    stream('soul', 'hero', { from: 'exhaust', count: 1, size: 0.36, wait: 150 }),
  ],
  'mourners-onion': [
    'ward',
    beat('own', 'hero', { size: 0.5, up: 0.35, right: 0.3 }),
    burst('drop', 'hero', { count: 6, up: 0.35, right: 0.3, size: 0.12, reach: 0.45, spin: 0 }),
  ],
  'sweeps-brush': [
    'white',
    spin('own', 'hand', { size: 0.55, up: 0.25, spin: 420 }),
    burst('coal', 'hand', { count: 5, up: 0.25, size: 0.12, reach: 0.5 }),
  ],
  'red-wick': [
    'blood',
    gather('blood', 'hero', { count: 5, up: 0.2, size: 0.12, reach: 0.55 }),
    bloom('own', 'hero', { size: 0.5, up: 0.2 }),
    rise('ember', 'hero', { size: 0.25, up: 0.45, right: 0.16, wait: 300 }),
  ],
  'burning-glass': [
    'fire',
    shine('glory', 'hero', { size: 1.1, up: 0.2, right: 0.45 }),
    tip('own', 'hero', { size: 0.55, up: 0.2, right: 0.45, spin: 30 }),
    burst('ember', 'hero', { count: 4, size: 0.15, up: 0.2, right: 0.45, reach: 0.5, spin: 20 }),
  ],
  'hide-glue': [
    'gold',
    gather('pane', 'wheel', { count: 5, size: 0.15, reach: 0.55, spin: 90 }),
    tip('own', 'wheel', { size: 0.5, up: 0.5 }),
  ],
  'branding-iron': [
    'fire',
    stamp('own', 'wheel', { size: 0.55, up: 0.3 }),
    lift('steam', 'wheel', { count: 3, up: 0.5, reach: -0.3, wait: 200, size: 0.24 }),
  ],
}
