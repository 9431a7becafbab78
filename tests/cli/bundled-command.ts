import { spawnSync, type SpawnSyncReturns } from 'node:child_process'
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { beforeAll } from 'vitest'
import { root, runTool } from '../../scripts/process.mjs'

/** Bundles the command for this test file alone, away from `lib/`, and returns a way to run it. */
export function bundledCommand(): (...args: string[]) => SpawnSyncReturns<string> {
  let lib: string
  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), 'halofall-'))
    lib = join(folder, 'lib')
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }')
    symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction')
    await runTool('vite', ['build', '--config', 'vite.lib.config.ts', '--outDir', lib, '--logLevel', 'error'])
    return () => rmSync(folder, { recursive: true })
  })
  return (...args) =>
    spawnSync(process.execPath, [join(lib, 'halofall.js'), ...args], { encoding: 'utf8', timeout: 50_000 })
}
