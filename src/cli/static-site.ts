import { STATUS_CODES, type RequestListener, type ServerResponse } from 'node:http'
import sirv from 'sirv'

const HASHED_ASSET = /^\/assets\/.+-[\w-]{8}\.\w+$/
const FOR_GOOD = 'public, max-age=31536000, immutable'
/** Parent folders, hidden files, empty segments, folders but the root, and the compressed copies. */
const NEVER_SERVED = /\/[./]|.\/$|\.(br|gz)$/

/** Answers GET and HEAD with the files of one folder, and everything else with a plain refusal. */
export function staticSite(folder: string): RequestListener {
  const sendFile = sirv(folder, {
    // Looks at the disk for each request, so that a rebuild does not need a restart.
    dev: true,
    etag: true,
    // The build puts these copies beside each text file.
    brotli: true,
    gzip: true,
  })

  return (request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff')
    const status = refusalFor(request.method, request.url)
    if (status !== undefined) {
      refuse(response, status)
      return
    }
    // Set here, because sirv would leave them out of a 304.
    response.setHeader('Cache-Control', HASHED_ASSET.test(pathOf(request.url)) ? FOR_GOOD : 'no-cache')
    response.setHeader('Vary', 'Accept-Encoding')
    request.headers['accept-encoding'] = withoutRefused(request.headers['accept-encoding'])
    if (!isSimpleRange(request.headers.range)) delete request.headers.range
    superviseStream(response)
    try {
      sendFile(request, response, () => refuse(response, 404))
    } catch {
      response.destroy()
    }
  }
}

function pathOf(url = ''): string {
  return url.replace(/[?#].*/, '')
}

function refusalFor(method?: string, url?: string): number | undefined {
  if (method !== 'GET' && method !== 'HEAD') return 405
  let path: string
  try {
    path = decodeURIComponent(pathOf(url))
  } catch {
    return 400
  }
  if (!path.startsWith('/') || /[\0\\]/.test(path)) return 400
  return NEVER_SERVED.test(path) ? 404 : undefined
}

function refuse(response: ServerResponse, status: number): void {
  if (status === 405) response.setHeader('Allow', 'GET, HEAD')
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store' })
  response.end(`${status} ${STATUS_CODES[status] ?? ''}\n`)
}

/** sirv looks only for an encoding's name, so it would take `br;q=0` for a yes. */
function withoutRefused(encodings: string | string[] = ''): string {
  return String(encodings)
    .split(',')
    .filter((encoding) => !/;\s*q=0(\.0*)?\s*$/i.test(encoding))
    .join()
}

/** sirv misreads or throws on any other form, and HTTP lets a server ignore a range. */
function isSimpleRange(range = ''): boolean {
  const [, start, end] = /^bytes=(\d+)-(\d*)$/.exec(range) ?? []
  return end === '' || Number(end) > Number(start)
}

/** sirv leaves its file stream unattended: a failed read would end the process, and a dropped request leak it. */
function superviseStream(response: ServerResponse): void {
  response.once('pipe', (file) => {
    file.on('error', () => response.destroy())
    response.once('close', () => file.destroy())
  })
}
