import { readFileSync } from 'node:fs'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { catalogue } from '../../src/content'
import { rigOf } from '../../src/features/climb/figures/cast'
import { FIGURE_SIDE, type Part, type Piece, type Sheet } from '../../src/features/climb/figures/sheet'
import { select } from '../../tools/art/catalogue'

const SHEETS = select(['parts']).map(({ id, file }) => ({
  id,
  file,
  sheet: JSON.parse(readFileSync(file.replace('.avif', '.json'), 'utf8')) as Sheet,
}))

const piecesOf = (parts: readonly Part[]): Piece[] =>
  parts.flatMap((part) => ('joint' in part ? piecesOf(part.parts) : [part]))
const jointsOf = (parts: readonly Part[]): string[] =>
  parts.flatMap((part) => ('joint' in part ? [part.joint, ...jointsOf(part.parts)] : []))

const GREY = 128
/** Below this lies the shadow on the floor, which only the flat picture has. */
const FLOOR = 520

/** The green of the pieces, laid on grey as the page lays them. */
function assembled(pixels: Buffer, sheet: Sheet): Float32Array {
  const figure = new Float32Array(FIGURE_SIDE * FLOOR).fill(GREY)
  for (const { left, top, width, height, across, down } of piecesOf(sheet.parts))
    for (let y = Math.max(0, top); y < Math.min(FLOOR, top + height); y++)
      for (let x = Math.max(0, left); x < Math.min(FIGURE_SIDE, left + width); x++) {
        const [from, to] = [((down + y - top) * sheet.width + across + x - left) * 4, y * FIGURE_SIDE + x]
        figure[to] += ((pixels[from + 1] - figure[to]) * pixels[from + 3]) / 255
      }
  return figure
}

test.each(SHEETS)('at rest, the parts of $id add up to its picture', async ({ id, file, sheet }) => {
  const density = catalogue.heroes.has(id) ? 1 : 2
  expect(await sharp(file).metadata()).toMatchObject({
    width: sheet.width * density,
    height: sheet.height * density,
  })
  const data = await sharp(file).resize(sheet.width, sheet.height, { kernel: 'linear' }).raw().toBuffer()
  const flat = await sharp(select([`figures/${id}`])[0].file)
    .flatten({ background: { r: GREY, g: GREY, b: GREY } })
    .raw()
    .toBuffer()
  // Compression leaves a few pixels this far out. A missing hand would leave a thousand.
  const astray = assembled(data, sheet).filter((green, at) => Math.abs(green - flat[at * 3 + 1]) > 64)
  expect(astray.length).toBeLessThan(200)
})

test('a hero or a god has moves for each of its joints, and for no other', () => {
  const gods = catalogue.enemies.all.filter(({ tier }) => tier === 'boss')
  for (const { id } of [...catalogue.heroes.all, ...gods]) {
    const phases = SHEETS.filter((each) => each.id.replace(/-\d$/, '') === id)
    const drawn = new Set(phases.flatMap(({ sheet }) => jointsOf(sheet.parts)))
    expect(drawn.size, id).toBeGreaterThan(4)
    expect(Object.keys(rigOf(id).joints ?? {}).sort(), id).toEqual([...drawn].sort())
  }
})
