// Renders recipes to assets/<kind>/<id>. Arguments narrow the work: kinds, ids or kind/id.
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import sharp, { type Sharp } from 'sharp'
import { select, type Asset } from './catalogue'
import { toSvg } from './draw/render'
import { LEAN_QUALITIES } from './lean'
import { paintSheet } from './painters/sheet'
import { densityOf, JOINTED } from './recipes/jointed'

const QUALITIES: Readonly<Record<Asset['format'], readonly number[]>> = {
  webp: [94, 88, 82, 76, 68, 60, 52, 44, 36, 28],
  avif: [62, 56, 50, 44, 39, 35, 31, 27, 22],
  png: [94, 76],
}
/** A sheet of parts need look no better than its whole figure does. */
const SHEET_QUALITIES = [44, 39, 35, 31]
/** Pictures up to this wide are rendered at twice their size and reduced, which smooths the bevels. */
const SUPERSAMPLE_UP_TO = 600
const SVG_DPI = 72

function encode(image: Sharp, format: Asset['format'], quality: number): Sharp {
  if (format === 'png') return image.png({ quality, effort: 4 })
  if (format === 'avif') return image.avif({ quality, effort: 3 })
  const alphaQuality = quality > 80 ? 80 : quality / 2 + 14
  return image.webp({ quality, alphaQuality, effort: 4, smartSubsample: true })
}

/** Gives a way to make the picture afresh for each try. A sheet of parts also writes where they lie. */
async function render({ kind, id, file, picture }: Asset): Promise<() => Sharp> {
  const jointed = kind === 'parts' && JOINTED[id]
  if (jointed) {
    const { image, sheet } = await paintSheet(jointed, id, densityOf(id))
    await writeFile(file.replace(/\w+$/, 'json'), `${JSON.stringify(sheet)}\n`)
    return () => image.clone()
  }
  const density = SVG_DPI * (kind !== 'scenery' && picture.width <= SUPERSAMPLE_UP_TO ? 2 : 1)
  const { data, info } = await sharp(Buffer.from(toSvg(picture, id)), { density })
    .raw()
    .toBuffer({ resolveWithObject: true })
  return () =>
    sharp(data, {
      raw: { width: info.width, height: info.height, channels: info.channels },
    }).resize(picture.width, picture.height, { kernel: 'linear' })
}

/** Encodes a lean picture at its own quality, and any other at the best that fits its budget. */
async function bake(asset: Asset): Promise<{ bytes: Buffer; quality: number }> {
  const { kind, id, format, budget } = asset
  const image = await render(asset)
  const lean = LEAN_QUALITIES.get(`${kind}/${id}`)
  // This tuning spends its bytes on outlines, where the default spends them on gradients.
  if (lean) {
    const bytes = await image().avif({ quality: lean, tune: 'ssim', effort: 8 }).toBuffer()
    return { bytes, quality: lean }
  }
  for (const quality of kind === 'parts' ? SHEET_QUALITIES : QUALITIES[format]) {
    const bytes = await encode(image(), format, quality).toBuffer()
    if (bytes.length <= budget) return { bytes, quality }
  }
  throw new Error(`${kind}/${id} does not fit in ${budget} bytes. Simplify its recipe.`)
}

try {
  for (const asset of select(process.argv.slice(2))) {
    await mkdir(dirname(asset.file), { recursive: true })
    const { bytes, quality } = await bake(asset)
    await writeFile(asset.file, bytes)
    console.log(`${asset.kind}/${asset.id}  ${(bytes.length / 1000).toFixed(1)} kB at quality ${quality}`)
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
}
