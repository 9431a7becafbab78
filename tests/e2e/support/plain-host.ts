import { once } from 'node:events'
import { createServer } from 'node:http'
import { test as base } from './game'

const FOLDER = '/games/halo%20fall/'
const POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'"
const PICTURE_ENTRY = /\{url:"assets\/[^"]+\.(avif|webp)",revision:null\},/g

/**
 * The site under test, as a static host would serve a copy: from a sub-path, under a strict policy, uncached.
 * There is a second copy in `beta/`.
 */
async function openHost(source: string) {
  const host = {
    url: '',
    /** Raising it publishes a new version: every script has a new name, and the old ones are gone. */
    version: 1,
    /** The files that it fails to serve. */
    failing: null as RegExp | null,
    /** Every path that it has been asked for. */
    asked: [] as string[],
    /** Storing the pictures is most of an install's time, so a test that stays online leaves them out. */
    storesPictures: true,
    close: () => {
      server.close()
      server.closeAllConnections()
    },
  }

  async function read(path: string) {
    const suffix = `.v${host.version}.js`
    const isPart = /^assets\/.*\.js$/.test(path)
    if (isPart && !path.endsWith(suffix)) return null
    const found = await fetch(new URL(path.replace(suffix, '.js'), source))
    if (!found.ok) return null
    const type = found.headers.get('content-type') ?? ''
    if (!/html|javascript/.test(type)) return { type, body: Buffer.from(await found.arrayBuffer()) }
    const renamed = (await found.text()).replace(/(-[\w-]{8})\.js\b/g, `$1${suffix}`)
    const listed = host.storesPictures ? renamed : renamed.replace(PICTURE_ENTRY, '')
    return { type, body: listed.replace(/(url:"index.html",revision:")/, `$1${host.version}`) }
  }

  const server = createServer(async ({ url = '' }, response) => {
    const path = url.replace(/\?.*/, '')
    host.asked.push(path)
    if (host.failing?.test(path)) return response.writeHead(503).end()
    const file = path.startsWith(FOLDER) ? await read(path.slice(FOLDER.length).replace(/^beta\//, '')) : null
    if (file === null) return response.writeHead(404).end()
    const headers = {
      'Content-Type': file.type,
      'Content-Security-Policy': POLICY,
      'Cache-Control': 'no-store',
    }
    response.writeHead(200, headers).end(file.body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  host.url = `http://127.0.0.1:${server.address().port}${FOLDER}`
  return host
}

/** Tests whose `./` is the plain host's folder. A breach of its policy is an error in the console, and fails them. */
export const test = base.extend<{ host: Awaited<ReturnType<typeof openHost>> }>({
  host: async ({ browserName: _ }, use, { project }) => {
    const host = await openHost(project.use.baseURL!)
    await use(host)
    host.close()
  },
  baseURL: async ({ host }, use) => use(host.url),
})
