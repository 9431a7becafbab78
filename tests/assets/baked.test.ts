import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import sharp from 'sharp'
import { describe, expect, it } from 'vitest'
import { CATALOGUE, select } from '../../tools/art/catalogue'
import { toSvg } from '../../tools/art/draw/render'
import { ASSETS } from '../../tools/art/formats'

const CUT_OUT = ['figures', 'frames', 'icons', 'items', 'ornaments', 'parts', 'scenery']

describe('baked art', () => {
  // A sheet of parts is as large as its pieces need, which parts.test.ts checks.
  it.each(CATALOGUE)(
    '$kind/$id has its size and fits its budget',
    async ({ kind, format, file, picture, budget }) => {
      expect(await sharp(file).metadata()).toMatchObject({
        format: format === 'avif' ? 'heif' : format,
        ...(kind !== 'parts' && { width: picture.width, height: picture.height }),
        ...(CUT_OUT.includes(kind) && { hasAlpha: true }),
      })
      expect(statSync(file).size).toBeLessThanOrEqual(budget)
    },
  )

  it('has no picture without a recipe', () => {
    const baked = readdirSync(ASSETS, { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.(webp|avif|png)$/.test(name))
      .map((name) => join(ASSETS, name))
    expect(baked.sort()).toEqual(CATALOGUE.map(({ file }) => file).sort())
  })

  it('draws the same picture from the same seed, and another from another', () => {
    const draw = (seed: string): string[] =>
      select(['cards/strike']).map(({ picture }) => toSvg(picture, seed))
    expect(draw('a')).toEqual(draw('a'))
    expect(draw('a')).not.toEqual(draw('b'))
  })

  it('refuses a filter that names nothing', () => {
    expect(() => select(['cards', 'no-such-picture'])).toThrow('no-such-picture')
  })
})
