// What can be built, and whether it needs to be.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fingerprint } from './fingerprint.mjs'
import { aside, root, runTool } from './process.mjs'

const sources = ['src', 'assets', 'package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.ts']

const targets = {
  game: {
    inputs: [...sources, 'index.html'],
    outputs: ['dist/index.html', 'lib/halofall.js'],
    stamp: 'lib/.fingerprint',
    steps: [
      {
        tool: 'dependency-cruiser',
        args: ['src', '--config', 'scripts/layers.mjs', '--output-type', 'err-long'],
      },
      { tool: 'vite', args: ['build'] },
      { tool: 'vite', args: ['build', '--mode', 'command'] },
    ],
  },
  storybook: {
    inputs: [...sources, 'stories', '.storybook'],
    outputs: ['storybook-static/index.json'],
    stamp: 'storybook-static/.fingerprint',
    steps: [{ tool: 'storybook', args: ['build', '--quiet'] }],
  },
}

/** @param {keyof typeof targets} name */
export async function build(name) {
  const { inputs, stamp, steps } = targets[name]
  // Taken first, so that an edit made during the build leaves it stale.
  const builtFrom = fingerprint(root, inputs)
  rmSync(join(root, stamp), { force: true })

  console.error(`Building the ${name}…`)
  const env = { ...process.env, NODE_ENV: 'production' }
  for (const { tool, args } of steps) await runTool(tool, args, { ...aside, env })
  writeFileSync(join(root, stamp), builtFrom)
}

/** @param {keyof typeof targets} name */
export async function ensureBuilt(name) {
  const { inputs, outputs, stamp } = targets[name]
  const isFresh =
    [stamp, ...outputs].every((path) => existsSync(join(root, path))) &&
    readFileSync(join(root, stamp), 'utf8') === fingerprint(root, inputs)
  if (!isFresh) await build(name)
}
