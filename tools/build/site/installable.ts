import { readFileSync } from 'node:fs'
import type { Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'

const GIVE_WAY = 'give-way.js'

const givingWay: Plugin = {
  name: 'give-way',
  apply: 'build',
  buildStart() {
    this.emitFile({
      type: 'asset',
      fileName: GIVE_WAY,
      source: readFileSync(new URL(GIVE_WAY, import.meta.url)),
    })
  },
}

/** The manifest, and a service worker that stores every file. `src/app/offline` registers it. */
export function installable(): Plugin[] {
  const worker = VitePWA({
    registerType: 'prompt',
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Halofall',
      short_name: 'Halofall',
      description: 'Climb a ruined heaven with a deck of cards, and free the god at the top.',
      display: 'standalone',
      theme_color: '#0B0714',
      background_color: '#0B0714',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      globPatterns: ['**/*'],
      globIgnores: ['**/*.map', 'manifest.webmanifest'],
      // So that the first visit is enough.
      clientsClaim: true,
      // It would delete the files of a copy in a folder below this one. An old version's files go without it.
      cleanupOutdatedCaches: false,
      // There is one page, whatever `?seed=` says. Any other address under the folder is the host's business.
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      importScripts: [GIVE_WAY],
      inlineWorkboxRuntime: true,
      sourcemap: false,
    },
  })
  return [givingWay, ...worker]
}
