import { arenaOf, type GodId } from '../../../../src/features/climb/gods/staging'
import { put } from '../../draw/layers'
import type { Picture } from '../../draw/render'
import { HEIGHT, WIDTH } from '../../painters/backdrop'
import { silentBell, tideMother } from '../../scenes/arenas/cloister'
import { harvestWidow, hollowSun } from '../../scenes/arenas/nave'
import { oldSerpent, unrelieved } from '../../scenes/arenas/orchard'
import { borrowedMoon, emptyThrone, unblinking } from '../../scenes/arenas/orrery'
import { type Arena, FREED, type Phase } from '../../scenes/arenas/stagecraft'
import { theBearer } from '../../scenes/arenas/summit'

const BY_GOD: Readonly<Record<GodId, Arena>> = {
  'hollow-sun': hollowSun,
  'harvest-widow': harvestWidow,
  'old-serpent': oldSerpent,
  unrelieved,
  'tide-mother': tideMother,
  'silent-bell': silentBell,
  unblinking,
  'empty-throne': emptyThrone,
  'borrowed-moon': borrowedMoon,
  'the-bearer': theBearer,
}

/** An arena is baked smaller than a backdrop: the eye is on the god. */
const SCALE = 0.8

/** Each god's arena in each of its phases, and once it is free. They share a seed, so that the same stones lie in all. */
export const ARENAS: Readonly<Record<string, Picture>> = Object.fromEntries(
  Object.entries(BY_GOD).flatMap(([god, { moods, freed, draw }]) =>
    [...moods.map((mood, phase): Phase => ({ ...mood, phase })), { ...freed, phase: FREED }].map((now) => [
      arenaOf(god, now.phase === FREED ? 'freed' : now.phase),
      {
        width: WIDTH * SCALE,
        height: HEIGHT * SCALE,
        pen: { line: 1.2, depth: 0 },
        seed: god,
        art: put(() => draw(now), 0, 0, SCALE),
      },
    ]),
  ),
)
