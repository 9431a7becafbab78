// Cuts each font down to the characters and features that the game's own text uses, in assets/fonts.
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import subsetFont from 'subset-font'
import { ASSETS } from './formats'

const FONTS = [
  '@fontsource/cinzel/files/cinzel-latin-700-normal.woff2',
  '@fontsource/alegreya-sans/files/alegreya-sans-latin-500-normal.woff2',
  '@fontsource/alegreya-sans/files/alegreya-sans-latin-500-italic.woff2',
  '@fontsource/alegreya-sans/files/alegreya-sans-latin-800-normal.woff2',
]

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 32 + at))
/** `src/ui/kit/fonts.css` gives the other characters to the whole fonts. */
const CHARACTERS = `${ASCII}\u00a0·×–—‘’“”•…‹›−`

const KEPT = { keepFeatures: ['kern', 'liga', 'lnum'] } as const

/** Hints are a third of a file. A font that admits to having none gets FreeType's own, which widen its letters. */
async function withoutHints(whole: Buffer): Promise<Buffer> {
  // The library has `noHinting`, and its published types do not.
  const options = { ...KEPT, targetFormat: 'sfnt', noHinting: true } as const
  const font = await subsetFont(whole, CHARACTERS, options)
  const maxp = font.readUInt32BE(font.indexOf('maxp') + 8)
  const maxSizeOfInstructions = maxp + 26
  font.writeUInt16BE(1, maxSizeOfInstructions)
  return font
}

await mkdir(join(ASSETS, 'fonts'), { recursive: true })
for (const font of FONTS) {
  const whole = await readFile(new URL(import.meta.resolve(font)))
  const cut = await subsetFont(await withoutHints(whole), CHARACTERS, { ...KEPT, targetFormat: 'woff2' })
  await writeFile(join(ASSETS, 'fonts', basename(font)), cut)
}
