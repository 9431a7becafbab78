// The vocabulary of a picture. Layers are plain data, painted in order; `render.ts` turns them into SVG.
import { clear, INK, MATERIALS, type Material, type Ramp } from './palette'
import { oval } from './paths'
import { times, type Random } from './random'

export interface Finish {
  /** Outline width, as a multiple of the picture's pen. */
  readonly line?: number
  /** Depth of the shading, as a multiple of the picture's pen. */
  readonly depth?: number
  /** Painted on the surface: clipped to the shape and shaded with it. */
  readonly inside?: Art
}

export type Fill = string | { readonly ramp: Ramp; readonly run: 'down' | 'across' | 'diagonal' | 'outwards' }

export interface Effects {
  readonly transform?: string
  /** How much `transform` enlarges, so that outlines keep their weight. */
  readonly scale?: number
  readonly opacity?: number
  readonly blend?: 'screen' | 'multiply' | 'overlay'
  /** A path to stay within. Subpaths inside it are holes. */
  readonly clip?: string
  /** An SVG filter's primitives, in the picture's own pixels. */
  readonly filter?: string
  /** Draws one heavy outline around all the solids within. */
  readonly inked?: boolean
  /** Set by `joint`. */
  readonly joint?: { readonly name: string; readonly x: number; readonly y: number }
}

export type Layer =
  | { readonly kind: 'solid'; readonly path: string; readonly ramp: Ramp; readonly finish: Finish }
  | { readonly kind: 'flat'; readonly path: string; readonly fill: Fill }
  | { readonly kind: 'line'; readonly path: string; readonly colour: string; readonly width: number }
  | { readonly kind: 'group'; readonly art: Art; readonly effects: Effects }

/** A layer, a stack of art, or art that depends on the picture's seeded chance. */
export type Art = Layer | readonly Art[] | ((random: Random) => Art)

/** An outlined, bevelled shape. */
export function solid(path: string, material: Material | Ramp, finish: Finish = {}): Layer {
  return { kind: 'solid', path, ramp: typeof material === 'string' ? MATERIALS[material] : material, finish }
}

/** A small solid, with a finer outline and shallower shading. */
export const trim = (path: string, material: Material, inside?: Art): Layer =>
  solid(path, material, { line: 0.6, depth: 0.4, inside })

export const flat = (path: string, fill: Fill): Layer => ({ kind: 'flat', path, fill })
export const wash = (path: string, ...ramp: Ramp): Layer => flat(path, { ramp, run: 'down' })
export const line = (path: string, width: number, colour = INK): Layer => ({
  kind: 'line',
  path,
  colour,
  width,
})
export const group = (effects: Effects, ...art: Art[]): Layer => ({ kind: 'group', art, effects })

export function glow(x: number, y: number, radius: number, colour: string, height = radius): Layer {
  const strength = parseInt(colour.slice(7) || 'ff', 16)
  const part = (share: number): string =>
    colour.slice(0, 7) + `0${Math.round(strength * share).toString(16)}`.slice(-2)
  const ramp: Ramp = [colour, part(0.7), part(0.34), part(0.1), clear(colour)]
  return flat(oval(x, y, radius, height), { ramp, run: 'outwards' })
}

/** Places art that was drawn about the origin. */
export const put = (art: Art, x: number, y: number, scale = 1, turn = 0): Layer =>
  group({ transform: `translate(${x} ${y}) rotate(${turn}) scale(${scale})`, scale }, art)

export const stretch = (art: Art, x: number, y: number): Layer =>
  group({ transform: `scale(${x} ${y})` }, art)
export const flip = (art: Art): Layer => stretch(art, -1, 1)
export const pair = (art: Art): Art => [flip(art), art]
export const fade = (opacity: number, ...art: Art[]): Layer => group({ opacity }, art)
export const clip = (path: string, ...art: Art[]): Layer => group({ clip: path }, art)
export const lit = (...art: Art[]): Layer => group({ blend: 'screen' }, art)
export const inked = (...art: Art[]): Layer => group({ inked: true }, art)

/** Repeats art evenly around the origin. */
export const around = (count: number, art: Art, offset = 0): Art =>
  times(count, (index) => put(art, 0, 0, 1, offset + (index * 360) / count))
