import { expect, test } from 'vitest'
import { catalogue, content } from '../../../src/content'
import { viewOf } from '../../../src/engine/climb'
import { BATTLE_SCRIPT } from '../../../src/features/climb/battle/beats'
import { godOf } from '../../../src/features/climb/context/gods'
import { GREAT_MOVES, isGod } from '../../../src/features/climb/context/great-moves'
import { entranceOf } from '../../../src/features/climb/gods/entrances'
import { signatureOf } from '../../../src/features/climb/gods/signatures'
import { phaseChangeOf, releaseOf } from '../../../src/features/climb/gods/undoing'
import { roomOf } from '../../../src/features/climb/hud/room'
import { facing, freeing } from '../../support/gods'
import { visit } from '../../support/scenario'

const GODS = content.enemies.filter(({ tier }) => tier === 'boss')
const IDS = GODS.map(({ id }) => id).filter(isGod)

test('every god has a great move in each of its phases, and each of those is an attack of its own', () => {
  expect(Object.keys(GREAT_MOVES).sort()).toEqual(GODS.map(({ id }) => id).sort())
  for (const id of IDS) {
    const { moves, pattern, phases = [] } = catalogue.enemies.get(id)
    const attacks = moves.filter(({ effects }) => effects[0].kind === 'damage').map((move) => move.id)
    expect(attacks).toEqual(expect.arrayContaining(GREAT_MOVES[id]))
    for (const each of [pattern, ...phases.map((phase) => phase.pattern)])
      expect(
        GREAT_MOVES[id].some((move) => JSON.stringify(each).includes(`"${move}"`)),
        id,
      ).toBe(true)
  }
})

test('each signature attack has a picture that no other has, and every piece keeps its poses in order', () => {
  const room = { god: [900, 180], hero: [250, 240], width: 1280, unit: 288, phase: 0 } as const
  const pieces = IDS.map((id) => signatureOf(id, room))
  const others = IDS.flatMap((id) => [entranceOf, phaseChangeOf, releaseOf].map((moment) => moment(id, room)))
  for (const { poses } of [...pieces, ...others].flat()) {
    const moments = poses.map(([time]) => time)
    expect(moments).toEqual([...new Set(moments)].sort((a, b) => a - b))
  }
  const large = pieces.map((own) => own.filter(({ width }) => width > 100).map(({ sprite }) => sprite))
  for (const own of large)
    expect(own.some((sprite) => large.every((other) => other === own || !other.includes(sprite)))).toBe(true)
})

test('the playback makes time for a great move, and for no other', () => {
  const view = viewOf(facing('hollow-sun').battle)
  const unit = view.enemies[0].id
  const before = (move: string) =>
    BATTLE_SCRIPT.beatOf({ type: 'intent-chosen', unit, move }, view, { type: 'enemy-moved', unit, move })
  expect(['glare', 'chains', 'fang'].map(before)).toEqual([500, 0, 0])
})

test('a god is on show in its battle, its victory and the words after it, and then no more', () => {
  const won = freeing('harvest-widow')
  const moments = [
    facing('harvest-widow'),
    won,
    won.takeGold(),
    won.takeGold().proceed(),
    visit('elite').win(),
  ]
  expect(moments.map(({ run }) => godOf(run))).toEqual([
    ...Array(3).fill('harvest-widow'),
    undefined,
    undefined,
  ])
})

test('an act changes its room after every fourth floor, and the summit has only one', () => {
  const rooms = (god: (typeof IDS)[number], floors: number[]) => {
    const { run } = facing(god)
    return floors.map((floor) => roomOf(catalogue, { ...run, trail: run.trail.slice(0, floor) }))
  }
  expect(rooms('hollow-sun', [0, 4, 5, 8, 9, 13]).join(' ')).toBe('nave nave nave-2 nave-2 nave-3 nave-3')
  expect(rooms('the-bearer', [1, 3])).toEqual(['summit', 'summit'])
})
