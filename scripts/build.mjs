import { ensureDependencies } from './dependencies.mjs'
import { main } from './process.mjs'
import { build } from './targets.mjs'

await main(async () => {
  await ensureDependencies()
  await build(process.argv[2] === 'storybook' ? 'storybook' : 'game')
})
