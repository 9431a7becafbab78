// Lays the baked pictures out on one sheet a kind, each beside a thumbnail. Takes the same filters as bake.ts.
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import sharp, { type OverlayOptions } from 'sharp'
import { ASSETS, select, type Asset } from './catalogue'

const FOLDER = join(ASSETS, '../test-results/contact-sheet')
const SHEET_WIDTH = 2100
const WIDEST = 860
const THUMBNAIL = 0.22
const GAP = 8
const CAPTION = 20

async function tile({
  id,
  file,
  picture,
}: Asset): Promise<{ parts: OverlayOptions[]; width: number; height: number }> {
  const scale = Math.min(1, WIDEST / picture.width)
  const [width, height] = [Math.round(picture.width * scale), Math.round(picture.height * scale)]
  const small = Math.round(width * (picture.width > WIDEST ? THUMBNAIL / 2 : THUMBNAIL))
  const caption = `<svg width="${width + small}" height="${CAPTION}"><text y="14" font-size="13" font-family="sans-serif" fill="#f7ecd0">${id}</text></svg>`
  const parts = [
    { input: await sharp(file).resize(width).png().toBuffer(), left: 0, top: 0 },
    { input: await sharp(file).resize(small).png().toBuffer(), left: width + 2, top: 0 },
    { input: Buffer.from(caption), left: 0, top: height },
  ]
  return { parts, width: width + small + GAP, height: height + CAPTION + GAP }
}

async function writeSheet(kind: string, assets: readonly Asset[]): Promise<string> {
  const overlays: OverlayOptions[] = []
  let [x, y, bottom] = [GAP, GAP, 0]
  for (const { parts, width, height } of await Promise.all(assets.map(tile))) {
    if (x + width > SHEET_WIDTH) [x, y] = [GAP, bottom]
    overlays.push(...parts.map((part) => ({ ...part, left: x + (part.left ?? 0), top: y + (part.top ?? 0) })))
    x += width
    bottom = Math.max(bottom, y + height)
  }
  const file = join(FOLDER, `${kind}.jpg`)
  await sharp({ create: { width: SHEET_WIDTH, height: bottom, channels: 3, background: '#32223f' } })
    .composite(overlays)
    .jpeg({ quality: 90 })
    .toFile(file)
  return file
}

const assets = select(process.argv.slice(2))
await mkdir(FOLDER, { recursive: true })
for (const kind of new Set(assets.map((asset) => asset.kind))) {
  console.log(
    await writeSheet(
      kind,
      assets.filter((asset) => asset.kind === kind),
    ),
  )
}
