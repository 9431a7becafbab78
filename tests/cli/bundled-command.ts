import { spawnSync, type SpawnSyncReturns } from 'node:child_process'
import { copyFileSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { beforeAll } from 'vitest'
import { root, runTool } from '../../scripts/process.mjs'

/** Bundles the package, without its site, for this test file alone. Returns a way to ask for its folder. */
export function bundledPackage(): () => string {
  let folder: string
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'halofall-'))
    copyFileSync(join(root, 'package.json'), join(folder, 'package.json'))
    symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction')
    const options = ['--config', 'vite.lib.config.ts', '--outDir', join(folder, 'lib'), '--logLevel', 'error']
    await runTool('vite', ['build', ...options])
    return () => rmSync(folder, { recursive: true })
  })
  return () => folder
}

/** Returns a way to run the command of such a package. */
export function bundledCommand(): (...args: string[]) => SpawnSyncReturns<string> {
  const folder = bundledPackage()
  return (...args) =>
    spawnSync(process.execPath, [join(folder(), 'lib/halofall.js'), ...args], {
      encoding: 'utf8',
      timeout: 50_000,
    })
}
