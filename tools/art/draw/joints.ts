// Takes a drawing apart at its joints.
import { group, type Art, type Effects, type Layer } from './layers'
import type { Random } from './random'

/** Art that turns about (x, y). It changes nothing in the whole picture. Joints of one name move together. */
export const joint = (name: string, x: number, y: number, ...art: Art[]): Layer =>
  group({ joint: { name, x, y } }, art)

/** Layers that never move against each other, placed in the picture. */
export interface Rigid {
  readonly layers: readonly Layer[]
}

export interface Limb {
  readonly joint: string
  /** The pivot, in the picture's pixels. */
  readonly x: number
  readonly y: number
  /** −1 when it is drawn in a mirror, and so moves in one. */
  readonly side: number
  readonly parts: readonly (Rigid | Limb)[]
}

export function hasJoints(art: Art): boolean {
  if (typeof art === 'function') return false
  if (!('kind' in art)) return art.some(hasJoints)
  return art.kind === 'group' && (art.effects.joint !== undefined || hasJoints(art.art))
}

/** Draws on chance in the order that rendering does, so that a part alone looks as it does in the whole. */
function settled(art: Art, random: Random): Layer[] {
  if (typeof art === 'function') return settled(art(random), random)
  if (!('kind' in art)) return art.flatMap((each) => settled(each, random))
  if (art.kind === 'group') return [{ ...art, art: settled(art.art, random) }]
  if (art.kind !== 'solid' || !art.finish.inside) return [art]
  return [{ ...art, finish: { ...art.finish, inside: settled(art.finish.inside, random) } }]
}

/** Where an SVG transform takes a pivot. */
function moved(limb: Limb, transform = ''): Limb {
  return [...transform.matchAll(/(\w+)\(([^)]*)\)/g)].reduceRight((from, [, kind, numbers = '']) => {
    const { x, y, side } = from
    const [a = 0, b = a] = numbers.split(' ').map(Number)
    if (kind === 'translate') return { ...from, x: x + a, y: y + b }
    if (kind === 'scale') return { ...from, x: x * a, y: y * b, side: side * Math.sign(a * b) }
    const [sin, cos] = [Math.sin((a * Math.PI) / 180), Math.cos((a * Math.PI) / 180)]
    return { ...from, x: x * cos - y * sin, y: x * sin + y * cos }
  }, limb)
}

function within(effects: Effects, part: Rigid | Limb): Rigid | Limb {
  if ('layers' in part) return { layers: [group(effects, part.layers)] }
  return { ...moved(part, effects.transform), parts: part.parts.map((inner) => within(effects, inner)) }
}

/** From back to front, with all that lies between two joints as one part. */
export function takeApart(art: Art, random: Random): (Rigid | Limb)[] {
  const parts: (Rigid | Limb)[] = []
  for (const part of settled(art, random).flatMap((layer) => partsOf(layer, random))) {
    const last = parts.at(-1)
    if (last && 'layers' in last && 'layers' in part)
      parts[parts.length - 1] = { layers: [...last.layers, ...part.layers] }
    else parts.push(part)
  }
  return parts
}

function partsOf(layer: Layer, random: Random): (Rigid | Limb)[] {
  if (layer.kind !== 'group' || !hasJoints(layer)) return [{ layers: [layer] }]
  const parts = takeApart(layer.art, random)
  const pivot = layer.effects.joint
  if (pivot) return [{ joint: pivot.name, x: pivot.x, y: pivot.y, side: 1, parts }]
  return parts.map((part) => within(layer.effects, part))
}
