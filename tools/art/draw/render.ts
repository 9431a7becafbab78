import { bevel } from './filters'
import type { Art, Fill, Layer } from './layers'
import { INK } from './palette'
import { seeded, type Random } from './random'

/** How solids are drawn in one picture, in its pixels. */
export interface Pen {
  readonly line: number
  readonly depth: number
}

export interface Picture {
  readonly width: number
  readonly height: number
  readonly pen: Pen
  readonly art: Art
  /** Pictures with one seed share their chance. A picture's id is its seed otherwise. */
  readonly seed?: string
}

interface Context {
  readonly picture: Picture
  readonly random: Random
  /** Adds a definition unless an equal one exists, and returns a reference to it. */
  readonly define: (tag: string, attributes: string, content: string) => string
  /** Transforms go on each shape rather than on its group, which keeps filters in the picture's pixels. */
  readonly transform: string
  readonly scale: number
}

interface Markup {
  readonly body: string
  /** The heavy outline of the solids in `body`, drawn only by an inked group. */
  readonly contour: string
}

const RUNS = { down: 'x2="0" y2="1"', across: '', diagonal: 'x1=".2" x2=".75" y2="1"', outwards: '' }

function paintOf(fill: Fill, { define }: Context): string {
  if (typeof fill === 'string') return fill
  const stops = fill.ramp.map(
    (colour, index) => `<stop offset="${index / (fill.ramp.length - 1)}" stop-color="${colour}"/>`,
  )
  return define(fill.run === 'outwards' ? 'radialGradient' : 'linearGradient', RUNS[fill.run], stops.join(''))
}

const shape = (path: string, attributes: string, { transform }: Context): string =>
  `<path d="${path}" transform="${transform}" ${attributes}/>`

const stroke = (path: string, colour: string, width: number, context: Context): string =>
  shape(path, `fill="none" stroke="${colour}" stroke-width="${width}"`, context)

const clipTo = (path: string, rule: string, context: Context): string =>
  `clip-path="${context.define('clipPath', '', shape(path, `clip-rule="${rule}"`, context))}"`

function drawSolid({ path, ramp, finish }: Extract<Layer, { kind: 'solid' }>, context: Context): Markup {
  const { pen } = context.picture
  const weight = Math.min(1.15, context.scale ** 0.4)
  const outline = (pen.line * weight * (finish.line ?? 1)) / context.scale
  const depth = pen.depth * weight * (finish.depth ?? 1)
  let surface = shape(path, `fill="${paintOf({ ramp, run: 'diagonal' }, context)}"`, context)
  if (finish.inside)
    surface += `<g ${clipTo(path, 'nonzero', context)}>${draw(finish.inside, context).body}</g>`
  if (depth > 0) {
    const lighting = bevel(depth, Math.min(depth * 0.55, pen.line * 0.8))
    surface = `<g filter="${context.define('filter', '', lighting)}">${surface}</g>`
  }
  const cast = `<g transform="translate(${depth * 0.3} ${depth})">${shape(path, `fill="${INK}" opacity=".38"`, context)}</g>`
  return {
    body: (depth > pen.line ? cast : '') + stroke(path, INK, outline * 2, context) + surface,
    contour:
      outline > 0
        ? stroke(path, INK, (outline + (pen.line * weight * 0.8) / context.scale) * 2, context)
        : '',
  }
}

function drawGroup({ art, effects }: Extract<Layer, { kind: 'group' }>, context: Context): Markup {
  const { width, height } = context.picture
  const inner = draw(art, {
    ...context,
    transform: `${context.transform} ${effects.transform ?? ''}`,
    scale: context.scale * (effects.scale ?? 1),
  })
  const region = `filterUnits="userSpaceOnUse" x="0" y="0" width="${width}" height="${height}"`
  const shared = [
    effects.opacity === undefined ? '' : `opacity="${effects.opacity}" `,
    effects.clip ? `${clipTo(effects.clip, 'evenodd', context)} ` : '',
  ].join('')
  const own = [
    effects.filter ? `filter="${context.define('filter', region, effects.filter)}" ` : '',
    effects.blend ? `style="mix-blend-mode:${effects.blend}"` : '',
  ].join('')
  const wrap = (attributes: string, content: string): string =>
    attributes && content ? `<g ${attributes}>${content}</g>` : content
  return effects.inked
    ? { body: wrap(shared + own, inner.contour + inner.body), contour: '' }
    : { body: wrap(shared + own, inner.body), contour: wrap(shared, inner.contour) }
}

function draw(art: Art, context: Context): Markup {
  if (typeof art === 'function') return draw(art(context.random), context)
  if (!('kind' in art)) {
    const parts = art.map((part) => draw(part, context))
    return {
      body: parts.map(({ body }) => body).join(''),
      contour: parts.map(({ contour }) => contour).join(''),
    }
  }
  switch (art.kind) {
    case 'solid':
      return drawSolid(art, context)
    case 'group':
      return drawGroup(art, context)
    case 'flat':
      return { body: shape(art.path, `fill="${paintOf(art.fill, context)}"`, context), contour: '' }
    case 'line':
      return { body: stroke(art.path, art.colour, art.width, context), contour: '' }
  }
}

/** The same picture and seed always give the same SVG. */
export function toSvg(picture: Picture, seed: string, shown: keyof Markup = 'body'): string {
  const ids = new Map<string, string>()
  let definitions = ''
  const define: Context['define'] = (tag, attributes, content) => {
    const key = tag + attributes + content
    if (!ids.has(key)) {
      definitions += `<${tag} id="d${ids.size}" ${attributes}>${content}</${tag}>`
      ids.set(key, `url(#d${ids.size})`)
    }
    return ids.get(key) ?? ''
  }
  const markup = draw(picture.art, {
    picture,
    random: seeded(picture.seed ?? seed),
    define,
    transform: 'scale(1)',
    scale: 1,
  })
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${picture.width}" height="${picture.height}" ` +
    'stroke-linejoin="round" stroke-linecap="round" color-interpolation-filters="sRGB">' +
    `<defs>${definitions}</defs>${markup[shown]}</svg>`
  )
}
