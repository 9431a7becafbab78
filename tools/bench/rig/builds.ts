import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { aside, root, run, runTool } from '../../build/process.mjs'

/** Release 0.1.0, which the working tree is measured against. */
const RELEASE = 'b5e284d'

/** The folders that `npm run build` makes. */
export interface Build {
  readonly site: string
  readonly lib: string
}

export interface Builds {
  readonly tree: Build
  readonly release: Build
}

async function build(source: string, folder: string): Promise<Build> {
  const [site, lib] = [join(folder, 'dist'), join(folder, 'lib')]
  const options = { ...aside, cwd: source, env: { ...process.env, NODE_ENV: 'production' } }
  const vite = (...args: string[]): Promise<void> =>
    runTool('vite', ['build', '--logLevel', 'error', ...args], options)
  await vite('--outDir', site)
  await vite('--outDir', lib, '--config', 'vite.lib.config.ts')
  return { site, lib }
}

/** Builds both into an empty folder, with the same installed packages, so that only our own code differs. */
export async function buildInto(folder: string): Promise<Builds> {
  const checkout = join(folder, 'release')
  await run('git', ['clone', '--quiet', '--no-checkout', root, checkout], aside)
  await run('git', ['-C', checkout, 'checkout', '--quiet', RELEASE], aside)
  symlinkSync(join(root, 'node_modules'), join(checkout, 'node_modules'), 'junction')
  const release = await build(checkout, checkout)
  // That release compresses its site in a step of its own.
  const { precompress } = (await import(pathToFileURL(join(checkout, 'scripts/compress.mjs')).href)) as {
    precompress: (site: string) => Promise<void>
  }
  await precompress(release.site)
  // Inside the checkout, the tree's library finds those packages too.
  return { release, tree: await build(root, join(checkout, 'tree')) }
}
