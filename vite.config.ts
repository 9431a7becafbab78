import { fileURLToPath } from 'node:url'
import solid from 'vite-plugin-solid'
import type { ViteUserConfig } from 'vitest/config'
import { browserArgs, findBrowser } from './tools/build/browser.mjs'
import { compression } from './tools/build/compress.mjs'
import { supportedBrowsers } from './tools/build/site/browsers.ts'
import { compileHint } from './tools/build/site/compile-hint.ts'
import { installable } from './tools/build/site/installable.ts'
import { licences } from './tools/build/site/licences.ts'
import { pictures } from './tools/build/site/pictures.ts'

export const jsx = {
  generate: 'dom',
  // A constant style would otherwise become an attribute in a template's HTML, which a strict CSP refuses.
  inlineStyles: false,
  // So that every component stays true on a page that the browser has translated.
  moduleName: fileURLToPath(new URL('src/ui/translation/renderer.ts', import.meta.url)),
} as const

function site(): ViteUserConfig {
  return {
    // Storybook reads this file too.
    plugins: [
      solid({ solid: jsx }),
      pictures(),
      process.env.STORYBOOK
        ? []
        : [supportedBrowsers(), licences(), compileHint(), installable(), compression()],
    ],
    // Relative addresses and no inlining: the site runs from any sub-path, under a strict CSP.
    base: './',
    publicDir: 'assets/app',
    build: {
      outDir: 'dist',
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        output: {
          codeSplitting: {
            groups: [
              { name: 'title', tags: ['$initial'] },
              // Every bundle needs most of these, and a dozen small scripts would compress worse than one.
              {
                name: 'rules',
                test: /\/src\/(engine|text)\/(climb|shared)\/(?!findings|gods|moves)/,
              },
              // Two stylesheets, always linked in one order, so that the cascade does not depend on which bundle
              // arrives first. A first battle does without the second.
              {
                name: 'beyond-climb',
                test: /\/(features\/(duel|compendium|replay|climb\/(gods|replay))\/.*|Moves|ReplayButtons|ReviewScreen|Chronicle|EndScreen|EndTableau|Chips|ListScreen|VirtualGrid|(Shop|Campfire|Treasure|Portal|Boon)Screen|ShopCounter|Services|Aftermath|FirstLook)\.css$/,
              },
              { name: 'bundles', test: /\.css$/ },
            ],
          },
        },
        // So that one name imported from a layer's index does not bring the whole layer into the title's script.
        treeshake: {
          moduleSideEffects: [{ test: /\/src\/(engine|text|bots|profile|storage)\//, sideEffects: false }],
        },
      },
    },
    server: { watch: { ignored: ['**/lib/**', '**/storybook-static/**', '**/test-results/**'] } },
    optimizeDeps: { entries: ['index.html'] },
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
          plugins: [pictures()],
          test: {
            name: 'node',
            include: ['tests/**/*.test.ts'],
            exclude: ['tests/e2e/**'],
            // Importing the game afresh for each file would take half as long as the tests do.
            isolate: false,
            globalSetup: ['tests/tooling/bundle-setup.ts'],
            testTimeout: 60_000,
            hookTimeout: 60_000,
          },
        },
        {
          plugins: [solid({ hot: false, solid: jsx }), pictures()],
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
            include: ['tests/**/*.test.tsx'],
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
  return mode === 'test' ? tests() : site()
}
