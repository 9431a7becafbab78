import { existsSync } from 'node:fs'
import solid from 'vite-plugin-solid'
import type { ViteUserConfig } from 'vitest/config'
import { browserArgs, findBrowser } from './scripts/browser.mjs'

function site(): ViteUserConfig {
  return {
    plugins: [solid()],
    // Relative addresses and no inlining: the site runs from any sub-path, under a strict CSP.
    base: './',
    publicDir: false,
    build: {
      outDir: 'dist',
      assetsInlineLimit: 0,
      // One stylesheet, so that the cascade does not depend on the order in which the parts arrive.
      cssCodeSplit: false,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        // So that one name imported from a layer's index does not bring the whole layer into the title's script.
        treeshake: {
          moduleSideEffects: [{ test: /\/src\/(engine|bots|storage|machines)\//, sideEffects: false }],
        },
      },
    },
    server: { watch: { ignored: ['**/lib/**', '**/storybook-static/**', '**/test-results/**'] } },
    optimizeDeps: { entries: ['index.html'] },
  }
}

function command(): ViteUserConfig {
  const worker = 'src/cli/sim/worker.ts'
  return {
    publicDir: false,
    build: {
      ssr: true,
      outDir: 'lib',
      target: 'node20',
      rolldownOptions: {
        input: { halofall: 'src/cli/main.ts', ...(existsSync(worker) && { worker }) },
        // A flat folder, so that `import.meta.url` leads to the same places from every chunk.
        output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  }
}

async function tests(): Promise<ViteUserConfig> {
  const { playwright } = await import('@vitest/browser-playwright')
  return {
    test: {
      // One for each core. By default a core is left idle, which on two cores is half of them.
      maxWorkers: '100%',
      projects: [
        {
          test: {
            name: 'node',
            include: ['tests/**/*.test.ts'],
            exclude: ['tests/ui/**', 'tests/e2e/**'],
            // Importing the game afresh for each file would take half as long as the tests do.
            isolate: false,
            testTimeout: 60_000,
            hookTimeout: 60_000,
          },
        },
        {
          plugins: [solid({ hot: false })],
          publicDir: false,
          optimizeDeps: {
            // Discovering a package mid-run reloads the page under the tests. One not listed is served as it is.
            noDiscovery: true,
            include: [
              '@solidjs/testing-library',
              'fast-check',
              'idb',
              'motion',
              'motion/mini',
              'valibot',
              'xstate',
            ],
          },
          test: {
            name: 'browser',
            include: ['tests/ui/**/*.test.{ts,tsx}'],
            // vite-plugin-solid would otherwise ask for jsdom.
            environment: 'node',
            setupFiles: ['tests/tooling/browser-setup.ts'],
            testTimeout: 30_000,
            browser: {
              enabled: true,
              headless: true,
              screenshotFailures: false,
              viewport: { width: 1280, height: 720 },
              provider: playwright({ launchOptions: { executablePath: findBrowser(), args: browserArgs } }),
              instances: [{ browser: 'chromium' }],
            },
          },
        },
      ],
    },
  }
}

export default function config({ mode }: { mode: string }): ViteUserConfig | Promise<ViteUserConfig> {
  if (mode === 'command') return command()
  return mode === 'test' ? tests() : site()
}
