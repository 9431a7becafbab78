import type { Plugin } from 'vite'

/** Has Chrome compile the title's script as it arrives, off the main thread, and not a function at a time. */
export function compileHint(): Plugin {
  return {
    name: 'compile-hint',
    generateBundle: {
      // It must be the first line, and the bundler puts its own above any banner.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
      },
    },
  }
}
