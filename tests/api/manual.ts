import { readFileSync } from 'node:fs'

const manual = readFileSync(new URL('../../docs/bots.md', import.meta.url), 'utf8')

export const exampleBot = /```js\n(.*?)```/s.exec(manual)![1]

/** What the example prints when each of its runs gets past the first battle. */
export const EXAMPLE_OUTPUT = /^(Seed \w+: [1-9]\d* battles won\n){3}$/

/** The names that the table promises for a module, such as `halofall/engine`. */
export function promisedNames(module: string): string[] {
  const rows = manual.split('\n').map((line) => line.split('|').map((cell) => cell.trim()))
  return rows
    .filter(([, first]) => first === `\`${module}\``)
    .flatMap(([, , names]) => [...names.matchAll(/`(\w+)/g)].map(([, name]) => name))
}

/** The types that the list promises for a module. */
export function promisedTypes(module: string): string[] {
  const entry = new RegExp(`^- \`${module}\`:(.*(?:\\n  .*)*)`, 'm').exec(manual)?.[1] ?? ''
  return entry.match(/\w+/g) ?? []
}
