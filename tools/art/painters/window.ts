import { bloom, mottled, shadowed } from '../draw/filters'
import { glass, type Glass } from '../draw/glass'
import { clip, flat, inked, line, pair, put, solid, trim, type Art } from '../draw/layers'
import { HUES, INK, type Hue } from '../draw/palette'
import { chamfered, lancet, rect } from '../draw/paths'
import { times } from '../draw/random'
import type { Picture } from '../draw/render'
import { crack, gem, starburst } from '../props/light-and-debris'

/** x runs from the window's middle (within ±220) and y from the picture's top (the sill is at 650). */
export interface WindowRecipe extends Glass {
  readonly ground: Hue
  readonly subject: Art
}

const [WIDTH, HEIGHT] = [560, 700]
const arch = (inset: number): string =>
  lancet(inset - 270, 8 + inset * 1.2, 540 - inset * 2, 680 - inset * 1.2, 310 - inset * 0.7)

export function paintWindow(recipe: WindowRecipe): Picture {
  const { ramp, accent } = HUES[recipe.hue]
  const hill = 'M-260 560Q-120 510 0 530T260 520V700H-260Z'
  const border = times(46, (index) => {
    const wedge = 'M0 0L-36 -520H36Z'
    return put(
      [flat(wedge, [accent, ramp[3], '#e2b455', ramp[3]][index % 4] ?? accent), line(wedge, 2.4)],
      0,
      400,
      1,
      index * 7.83,
    )
  })
  const scene = [
    mottled(
      0.3,
      '0.015 0.04',
      glass(recipe, 400, 2.6),
      clip(hill, glass({ hue: recipe.ground, pattern: 'shards', focus: [0, 520] }, 250, 2.6)),
    ),
    line(hill, 5),
    shadowed('#0b0714cc', 8, 3, inked(recipe.subject)),
    line(arch(44), 30, '#0b071440'),
  ]
  const window = [
    solid(arch(0), ['#7a6488', '#4a3860', '#2a1c3c'], {
      inside: [
        times(17, (index) => put(line('M0 0V-500', 2.2), 0, 380, 1, index * 17 - 136)),
        crack('-270 440 -244 470', 2.4),
        crack('190 130 170 160', 2.4),
      ],
    }),
    solid(arch(22), 'gold', { depth: 0.4 }),
    clip(arch(28), border),
    line(arch(28), 3),
    clip(arch(44), bloom(10, 0.3, scene)),
    line(arch(44), 5),
    solid(chamfered([-276, 654, 552, 42], 8), ['#7a6488', '#4a3860', '#2a1c3c'], {
      inside: [flat(rect(-280, 664, 560, 3), '#e2b455'), crack('120 654 136 696', 2, INK)],
    }),
    pair(trim(chamfered([236, 306, 40, 18], 5), 'gold')),
    put([starburst('gold'), gem('ruby', 20)], 0, 42, 0.36),
  ]
  return { width: WIDTH, height: HEIGHT, pen: { line: 2.3, depth: 6 }, art: put(window, WIDTH / 2, 0) }
}

/** A god's window is shown nearly as tall as the screen. */
const GREAT = 1.3

export function paintGreatWindow(recipe: WindowRecipe): Picture {
  const { pen, art } = paintWindow(recipe)
  return { width: WIDTH * GREAT, height: HEIGHT * GREAT, pen, art: put(art, 0, 0, GREAT) }
}
