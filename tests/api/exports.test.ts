import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { exports } from '../../package.json'
import { bundledPackage } from '../cli/bundled-command'
import { EXAMPLE_OUTPUT, exampleBot, promisedNames, promisedTypes } from './manual'

/** Inside a package, Node resolves the package's own name through its exports. */
function node(source: string) {
  const args = ['--input-type=module', '--eval', source]
  return spawnSync(process.execPath, args, { cwd: bundledPackage(), encoding: 'utf8', timeout: 50_000 })
}

const modules = Object.keys(exports)
  .filter((path) => !path.endsWith('.json'))
  .map((path) => path.replace('.', 'halofall'))

test.each(modules)('%s exports the names in the manual, and no others', (module) => {
  const { stdout } = node(`console.log(Object.keys(await import('${module}')).join())`)
  expect(stdout.trim().split(',')).toEqual(promisedNames(module).sort())
})

test.each(modules)('%s exports the types in the manual, and no others', (module) => {
  const file = module.replace('halofall/', '').replace('/', '-')
  const source = readFileSync(new URL(`../../src/api/${file}.ts`, import.meta.url), 'utf8')
  const types = [...source.matchAll(/export type \{(.*?)\}/gs)].flatMap(([, names]) => names.match(/\w+/g))
  expect(types.sort()).toEqual(promisedTypes(module).sort())
})

test("the manual's bot has 30 lines at most, and wins battles", () => {
  expect(exampleBot.trimEnd().split('\n').length).toBeLessThanOrEqual(30)
  expect(node(exampleBot)).toMatchObject({ status: 0, stdout: expect.stringMatching(EXAMPLE_OUTPUT) })
})
