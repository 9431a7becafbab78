// What the gods' windows share.
import { flat, pair, put, solid, trim, type Art } from '../../draw/layers'
import { INK } from '../../draw/palette'
import { chamfered, oval, symmetric } from '../../draw/paths'
import { times } from '../../draw/random'
import { drape, strand, type Stuff } from '../../props/feathers-and-cloth'
import { palm } from '../../props/people'

export const bird = (plumage: 'ivory' | 'azure' | 'ruby'): Art => [
  trim('M-44 -12L-20 -2Q-6 -22 12 -18Q20 -32 32 -22L44 -18L33 -13Q30 14 0 14Q-20 12 -44 -12Z', plumage),
  trim('M-14 -4Q-26 -40 -8 -54Q12 -30 10 -6Z', plumage),
  flat(oval(26, -20, 2.2), INK),
]

export const steps = (y: number, stuff: Stuff): Art =>
  times(3, (step) =>
    solid(chamfered([-170 - step * 40, y + step * 40, 340 + step * 80, 44], 6), stuff, { depth: 0.6 }),
  )

/** The knees and skirts of someone seated, with the waist on the origin. */
export const lap = (cloth: Stuff): Art =>
  drape(
    symmetric('M0 0L56 0Q116 16 112 60L124 170Q60 186 0 176'),
    cloth,
    ['70 50 76 110 84 174', '-70 50 -76 110 -84 174', '-50 60 0 96 50 60', '-50 110 0 146 50 110'],
    strand('-126 166 0 178 126 166', 'gold', 18),
  )

export const openArms = (cloth: Stuff, skin: 'gold' | 'crystal'): Art =>
  pair([
    put(palm(skin), 138, 54, 0.95, 44),
    drape(
      'M44 8Q84 76 128 40L150 62Q150 150 112 186Q70 140 40 90Z',
      cloth,
      ['70 70 100 110 114 170'],
      strand('126 38 150 64 146 120 112 188', 'gold', 14),
    ),
  ])
