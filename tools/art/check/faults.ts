import { readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import sharp from 'sharp'
import { formatOf } from '../formats'

/** Pictures are judged by thumbnails of this side, so that a copy is caught at any size or quality. */
const SIDE = 24
/** Out of 255: the least by which a picture's pixels vary, and by which two pictures' pixels differ. */
const LEAST_DETAIL = 4
const LEAST_DIFFERENCE = 2

/** The installed app's icons are one picture at several sizes, and the manifest names them. Fonts are not pictures. */
const UNCHECKED = ['app', 'fonts']

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !UNCHECKED.includes(entry.name))
    .flatMap(({ name: kind }) => readdirSync(join(folder, kind)).map((name) => `${kind}/${name}`))
    .filter((file) => !file.includes('/.') && !file.endsWith('.json'))
}

/** Null when the file is not a picture. */
function thumbnail(file: string): Promise<Buffer | null> {
  return sharp(file)
    .resize(SIDE, SIDE, { fit: 'fill' })
    .flatten({ background: '#808080' })
    .raw()
    .toBuffer()
    .catch(() => null)
}

/** The mean difference between two thumbnails. It stops counting once that has reached `enough`. */
function difference(a: Buffer, b: Buffer, enough: number): number {
  let sum = 0
  for (let at = 0; at < a.length && sum < enough * a.length; at++)
    sum += Math.abs((a[at] ?? 0) - (b[at] ?? 0))
  return sum / a.length
}

function isFlat(pixels: Buffer): boolean {
  const plain = Buffer.alloc(pixels.length, pixels.subarray(0, 3))
  return difference(pixels, plain, LEAST_DETAIL) < LEAST_DETAIL
}

/** What is wrong with the pictures in `folder`, given every `kind/id` that should have one. */
export async function faultsIn(folder: string, wanted: readonly string[]): Promise<string[]> {
  const files = filesIn(folder)
  const expected = wanted.map((name) => `${name}.${formatOf(dirname(name), basename(name))}`)
  const faults = [
    ...expected.filter((file) => !files.includes(file)).map((file) => `${file} is missing.`),
    ...expected.filter((file, at) => expected.indexOf(file) !== at).map((file) => `${file} serves two ids.`),
    ...files.filter((file) => !expected.includes(file)).map((file) => `${file} belongs to no id.`),
  ]
  const thumbnails = await Promise.all(files.map((file) => thumbnail(join(folder, file))))
  const seen: { file: string; pixels: Buffer }[] = []
  for (const [at, file] of files.entries()) {
    const pixels = thumbnails[at]
    if (!pixels || isFlat(pixels)) {
      faults.push(`${file} is a placeholder: blank, flat or unreadable.`)
      continue
    }
    const twin = seen.find((other) => difference(pixels, other.pixels, LEAST_DIFFERENCE) < LEAST_DIFFERENCE)
    if (twin) faults.push(`${file} is the same picture as ${twin.file}.`)
    seen.push({ file, pixels })
  }
  return faults
}
