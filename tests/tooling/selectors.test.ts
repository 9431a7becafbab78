import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { root } from '../../tools/build/process.mjs'

/**
 * When an element that `:has()` asks about gains or loses a descendant, Chromium restyles whatever follows a `:has()`
 * in any rule. On the page's root, or with a subject that names nothing, that is the whole page for every card drawn.
 */
const ON_THE_ROOT = /(?<![\w-])(html|body|:root)(\[[^\]]*\])*(:not\()?:has\(/
const OF_ANYTHING = /:has\(.*\)[ >+~]+(\*|:not\([^)]*\))\s*[,{]/

const isDear = (line: string) => ON_THE_ROOT.test(line) || OF_ANYTHING.test(line)

test('no rule makes every change to the page restyle all of it', () => {
  const samples = ['body:has(.a) .b {', '.a:has(.b) > * {', '.a:has(.b) > :not(.c),', '.a-body:has(.b) .c {']
  expect(samples.map(isDear)).toEqual([true, true, true, false])
  const sheets = readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.css'),
  )
  const dear = sheets.flatMap((name) =>
    readFileSync(join(root, 'src', name), 'utf8')
      .split('\n')
      .filter(isDear)
      .map((line) => `${name}: ${line}`),
  )
  expect(dear).toEqual([])
})
