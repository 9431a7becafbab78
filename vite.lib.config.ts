// Builds lib/: the `halofall` command, its worker, and the package's exports.
import { readFileSync } from 'node:fs'
import { defineConfig, type Plugin } from 'vite'

/** Vite's list has each bundled package's LICENSE. ECharts asks for these two to be passed on as well. */
function chartNotices(): Plugin {
  const read = (name: string): string =>
    readFileSync(new URL(`node_modules/echarts/${name}`, import.meta.url), 'utf8')
  return {
    name: 'chart-notices',
    generateBundle() {
      const source = ['NOTICE', 'licenses/LICENSE-d3'].map(read).join('\n\n')
      this.emitFile({ type: 'asset', fileName: 'NOTICE.txt', source })
    },
  }
}

export default defineConfig({
  plugins: [chartNotices()],
  publicDir: false,
  // The report uses a small part of ECharts, so that part is bundled and the rest is never installed.
  ssr: { noExternal: ['echarts', 'zrender', 'tslib'] },
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    ssr: true,
    outDir: 'lib',
    target: 'node20',
    license: { fileName: 'LICENSES.md' },
    reportCompressedSize: false,
    rolldownOptions: {
      input: {
        halofall: 'src/cli/main.ts',
        worker: 'src/cli/sim/worker.ts',
        engine: 'src/api/engine.ts',
        'engine-duel': 'src/api/engine-duel.ts',
        content: 'src/api/content.ts',
        bots: 'src/api/bots.ts',
        'bots-duel': 'src/api/bots-duel.ts',
      },
      // A flat folder, so that `import.meta.url` leads to the same places from every chunk.
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
})
