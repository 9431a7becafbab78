import { createHash, type Hash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join, parse } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Plugin } from 'vite'

const ASSETS = fileURLToPath(new URL('../../../assets', import.meta.url))
const KINDS = ['cards', 'events', 'figures', 'frames', 'icons', 'items', 'ornaments', 'portraits']
const MODULE = 'virtual:pictures'

interface Picture {
  /** As `kind/id`. */
  readonly name: string
  readonly ext: string
  /** Its kind and the first letter of its id. */
  readonly shelf: string
}

function picturesOf(kind: string): Picture[] {
  return readdirSync(join(ASSETS, kind))
    .toSorted()
    .map((file) => parse(file))
    .filter(({ ext }) => ext === '.webp' || ext === '.avif')
    .map(({ name, ext }) => ({ name: `${kind}/${name}`, ext, shelf: `${kind}/${name.charAt(0)}` }))
}

const bytesOf = ({ name, ext }: Picture): Buffer => readFileSync(join(ASSETS, name + ext))

function stampsOf(all: readonly Picture[]): Record<string, string> {
  const hashes: Record<string, Hash> = {}
  for (const picture of all)
    (hashes[picture.shelf] ??= createHash('sha256')).update(picture.name).update(bytesOf(picture))
  return Object.fromEntries(
    Object.entries(hashes).map(([shelf, hash]) => [shelf, `-${hash.digest('hex').slice(0, 8)}`]),
  )
}

/**
 * Publishes the pictures of `src/ui/art/catalogue.ts`. A hash for each would make a list of over 20 kB, so those on
 * one shelf share theirs, and the page works out an address from an id. An update fetches the shelves that changed.
 */
export function pictures(): Plugin {
  return {
    name: 'pictures',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null
      const all = KINDS.flatMap(picturesOf)
      const building = this.environment.config.command === 'build'
      const stamps = building ? stampsOf(all) : Object.fromEntries(all.map(({ shelf }) => [shelf, '']))
      for (const picture of building ? all : []) {
        const fileName = `assets/${picture.name}${stamps[picture.shelf]}${picture.ext}`
        this.emitFile({ type: 'asset', fileName, source: bytesOf(picture) })
      }
      const avif = all.filter(({ ext }) => ext === '.avif').map(({ name }) => name)
      return `export const STAMPS = ${JSON.stringify(stamps)}, AVIF = new Set(${JSON.stringify(avif)})`
    },
  }
}
