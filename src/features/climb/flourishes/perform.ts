import { mayFlash } from '../../../ui/kit/motion'
import { pass } from '../hud/passing'
import { urlOf } from './pictures'
import { type Piece, piecesOf, type Table } from './pieces'
import { LIGHTS, TINTS } from './recipe'
import { RECIPES } from './recipes'
import { RELICS } from './relics'
import './Flourishes.css'

const isLight = ({ shape }: Piece): boolean => shape === 'glory' || LIGHTS.some((light) => light === shape)

/** Lays out the recipe of a card or a relic, and returns what plays it in `layer`. */
export function prepare(
  layer: Element,
  id: string,
  table: Table,
): (pace: number, wait?: number) => Animation[] {
  const recipe = RECIPES[id]
  if (recipe === undefined) return () => []
  const pieces = piecesOf(recipe, table).filter((piece) => mayFlash() || !isLight(piece))
  return (pace, wait = 0) =>
    pieces.flatMap(({ shape, size, pivot, depth, moments }) => {
      const src = urlOf(shape, id)
      const element =
        src === undefined ? document.createElement('i') : Object.assign(new Image(), { src, alt: '' })
      const own = { fx: id, shape: id in RELICS ? 'relic' : 'own' }
      Object.assign(element.dataset, shape === 'own' ? own : { fx: shape, shape }, { depth })
      Object.assign(element.style, {
        width: `${size}px`,
        height: `${size}px`,
        color: TINTS[recipe[0]],
        transformOrigin: `${pivot[0]}% ${pivot[1]}%`,
      })
      return (
        pass(
          layer,
          element,
          moments.map(([at, pose]) => [(wait + at) * pace, pose]),
        ) ?? []
      )
    })
}
