import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sharp from 'sharp'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { faultsIn } from '../../tools/art/check/faults'
import { wantedBy } from '../../tools/art/check/wanted'
import { ASSETS } from '../../tools/art/formats'
import { content } from '../../src/content'
import { card, foe } from '../support/scenario'

describe("the build's check of the art", () => {
  const WANTED = ['cards/bandage', 'cards/purify']
  let folder: string
  const fileOf = (id: string, within = folder) => join(within, 'cards', `${id}.webp`)
  const plain = (background: string) =>
    sharp({ create: { width: 386, height: 290, channels: 4, background } })
      .webp()
      .toBuffer()

  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'halofall-art-'))
    mkdirSync(join(folder, 'cards'))
    for (const id of ['bandage', 'purify']) copyFileSync(fileOf(id, ASSETS), fileOf(id))
  })
  afterEach(() => rmSync(folder, { recursive: true }))

  test('passes when each id has its own picture', async () => {
    expect(await faultsIn(folder, WANTED)).toEqual([])
  })

  test('finds an id without art, and art without an id', async () => {
    expect(await faultsIn(folder, ['cards/bandage', 'cards/unseen'])).toEqual([
      'cards/unseen.webp is missing.',
      'cards/purify.webp belongs to no id.',
    ])
  })

  test.each([
    ['blank', () => plain('#00000000')],
    ['flat', () => plain('#ff00ff')],
    ['unreadable', () => Promise.resolve('to do')],
  ])('finds a %s placeholder', async (_, bytes) => {
    writeFileSync(fileOf('purify'), await bytes())
    expect(await faultsIn(folder, WANTED)).toEqual([expect.stringContaining('purify.webp is a placeholder')])
  })

  test('finds a copy, even at another size and quality', async () => {
    await sharp(fileOf('bandage', ASSETS)).resize(300).webp({ quality: 60 }).toFile(fileOf('purify'))
    expect(await faultsIn(folder, WANTED)).toEqual([
      'cards/purify.webp is the same picture as cards/bandage.webp.',
    ])
  })

  test('finds two things that share an id', async () => {
    expect(await faultsIn(folder, [...WANTED, 'cards/bandage'])).toEqual([
      'cards/bandage.webp serves two ids.',
    ])
  })

  test('exits with an error that names the fault', () => {
    const args = ['--import', 'tsx', 'tools/art/check/main.ts', folder]
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' })
    expect(status).toBe(1)
    expect(stderr).toContain('figures/warden.avif is missing.')
  })
})

test('a new card and a new phase each want a picture', () => {
  const phases = [
    { name: 'Late', atHealth: 1, entry: [], pattern: { kind: 'cycle', moves: ['act'] } },
  ] as const
  const grown = { ...content, cards: [card('unseen', [])], enemies: [foe('lesser-shade', [], { phases })] }
  const before = wantedBy(content)
  expect(wantedBy(grown).filter((name) => !before.includes(name))).toEqual([
    'cards/unseen',
    'figures/lesser-shade-2',
  ])
})
