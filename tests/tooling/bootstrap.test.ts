import { chmodSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { findBrowser } from '../../scripts/browser.mjs'
import { isInstalled } from '../../scripts/dependencies.mjs'
import { fingerprint } from '../../scripts/fingerprint.mjs'
import { root, run } from '../../scripts/process.mjs'
import { temporaryTree, writeTree } from './temporary-tree'

describe('dependencies', () => {
  const packages = {
    '': {},
    'node_modules/a': { version: '1.0.0' },
    'node_modules/for-another-system': { version: '1.0.0', optional: true },
  }
  const lock = { 'package-lock.json': JSON.stringify({ packages }) }
  const finished = { 'node_modules/.package-lock.json': '{}' }
  const at = (version: string) => ({ 'node_modules/a/package.json': JSON.stringify({ version }) })

  test.each([
    ['complete', { ...finished, ...at('1.0.0') }, true],
    ['absent', {}, false],
    ['interrupted', at('1.0.0'), false],
    ['partial', finished, false],
    ['stale', { ...finished, ...at('0.9.0') }, false],
  ])('an install that is %s', (_name, files, expected) => {
    expect(isInstalled(temporaryTree({ ...lock, ...files }))).toBe(expected)
  })

  test('the lock file names no registry', () => {
    expect(readFileSync(join(root, 'package-lock.json'), 'utf8')).not.toContain('"resolved"')
  })
})

test('a fingerprint changes with an edit, a new file or a deletion, and with nothing else', () => {
  const project = temporaryTree({ 'src/a.ts': 'a' })
  const take = () => fingerprint(project, ['src', 'absent'])
  const seen = new Set([take()])

  writeTree(project, { 'src/a.ts': 'a', 'docs/a.md': 'a' })
  expect(seen.add(take()).size).toBe(1)
  writeTree(project, { 'src/a.ts': 'b' })
  expect(seen.add(take()).size).toBe(2)
  writeTree(project, { 'src/deep/b.ts': '' })
  expect(seen.add(take()).size).toBe(3)
  rmSync(join(project, 'src/a.ts'))
  expect(seen.add(take()).size).toBe(4)
})

test("a child's exit code is passed on", async () => {
  await expect(run(process.execPath, ['--eval', 'process.exit(2)'])).rejects.toMatchObject({ exitCode: 2 })
})

describe.skipIf(process.platform === 'win32')('finding a browser', () => {
  test('CHROMIUM_PATH comes first, then programs on PATH', () => {
    const folder = temporaryTree({ chromium: 'not executable', 'google-chrome': '' })
    chmodSync(join(folder, 'google-chrome'), 0o755)
    expect(findBrowser({ PATH: folder })).toBe(join(folder, 'google-chrome'))
    expect(findBrowser({ PATH: folder, CHROMIUM_PATH: process.execPath })).toBe(process.execPath)
  })

  test('a wrong CHROMIUM_PATH is named, not passed over', () => {
    expect(() => findBrowser({ CHROMIUM_PATH: '/no/such/chrome' })).toThrow('/no/such/chrome')
  })
})
