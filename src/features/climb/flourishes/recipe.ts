import type { Point, Pose } from '../gods/pieces'
import type { SpriteId } from '../gods/staging'
import type { PropId } from './props'

export const TINTS = {
  gold: '#ffd470',
  fire: '#ff7a24',
  blood: '#ff3b4f',
  venom: '#9be04a',
  jade: '#5fe8b8',
  ward: '#7fc4ff',
  violet: '#c08cff',
  white: '#fff6e0',
} as const

/** Drawn by the stylesheet, in the recipe's tint. */
export const LIGHTS = ['glow', 'ring', 'shaft'] as const

/** `own` is a card's cutout, or a relic's picture. */
export type Shape = 'own' | (typeof LIGHTS)[number] | PropId | SpriteId

/** `foes` is the middle of all the enemies, and `each` repeats a step on every one. */
export type Place =
  'hero' | 'target' | 'foes' | 'each' | 'hand' | 'wheel' | 'energy' | 'draw' | 'discard' | 'exhaust'

/** Lengths are in figures: 1 is about the hero's height. Times are in milliseconds, and angles in degrees. */
export interface Manner {
  readonly size: number
  /** How far from the middle of its place. */
  readonly up: number
  readonly right: number
  /** How far it travels or scatters. */
  readonly reach: number
  /** Where a motion that crosses the table sets out. */
  readonly from: Place
  readonly wait: number
  /** How it is turned throughout, and how far its motion turns it. */
  readonly turn: number
  readonly spin: number
  /** What it turns and stretches about, in percent of its picture. */
  readonly pivot: Point
  readonly mirrored: boolean
  /** Behind the figures. */
  readonly behind: boolean
  readonly count: number
  /** From each copy to the next: the time, the distance across, and how many times as large it is. */
  readonly gap: number
  readonly row: number
  readonly growth: number
}

/** What a motion knows of one copy of its shape. Lengths are in pixels. */
export interface Site {
  readonly at: Point
  readonly from: Point
  readonly size: number
  readonly reach: number
  readonly spin: number
  /** The width of its place. */
  readonly span: number
  readonly index: number
  /** Its share of the way round all the copies, from 0 up to 1. */
  readonly share: number
}

export type Motion = (site: Site) => readonly Pose[]

export interface Step extends Manner {
  readonly motion: Motion
  readonly shape: Shape
  readonly place: Place
}

export type Recipe = readonly [tint: keyof typeof TINTS, ...steps: Step[]]

export type Recipes = Readonly<Record<string, Recipe>>

const PLAIN: Manner = {
  size: 0.95,
  up: 0,
  right: 0,
  reach: 0.7,
  from: 'hero',
  wait: 0,
  turn: 0,
  spin: 0,
  pivot: [50, 50],
  mirrored: false,
  behind: false,
  count: 1,
  gap: 0,
  row: 0,
  growth: 1,
}

/** Makes a word for recipes, from a motion and the manner that it has unless a recipe says otherwise. */
export const word =
  (usual: Partial<Manner>, motion: Motion) =>
  (shape: Shape, place: Place, manner?: Partial<Manner>): Step => ({
    ...PLAIN,
    ...usual,
    ...manner,
    motion,
    shape,
    place,
  })
