import { spawnSync, type SpawnSyncReturns } from 'node:child_process'
import { join } from 'node:path'
import { inject } from 'vitest'

/** The folder of the package that `bundle-setup.ts` has built. */
export const bundledPackage = (): string => inject('bundledPackage')

/** Runs that package's command. */
export function halofall(...args: string[]): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [join(bundledPackage(), 'lib/halofall.js'), ...args], {
    encoding: 'utf8',
    timeout: 50_000,
  })
}
