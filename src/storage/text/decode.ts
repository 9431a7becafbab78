import { Fault, refuse } from '../fault'

export const FILE_SIZE_LIMIT = 20 * 1024 * 1024
export const TOO_LARGE = 'The file is over 20 MB, the most that a save or a reward policy may be.'

/** As an editor shows it: from 1, with LF, CRLF and CR each ending a line. */
export function lineAndColumn(text: string, offset: number): string {
  let line = 1
  let start = 0
  for (let at = 0; at < offset; at++) {
    if (text[at] !== '\n' && (text[at] !== '\r' || text[at + 1] === '\n')) continue
    line++
    start = at + 1
  }
  return `line ${line}, column ${offset - start + 1}`
}

/** JSON begins with an ASCII character, so the zero bytes tell the encoding even without a mark. */
function encodingOf(bytes: Uint8Array): string {
  const head = Array.from(bytes.subarray(0, 4), (byte) => byte.toString(16).padStart(2, '0')).join('')
  if (/^(504b0304|1f8b)/.test(head)) throw new Fault('The file is a compressed archive. Unpack it first.')
  if (/^(fffe0000|0000feff|(?!00)..000000|000000(?!00))/.test(head)) {
    throw new Fault('The file is UTF-32, or not text at all. Save it as UTF-8.')
  }
  if (/^(fffe|..00)/.test(head)) return 'utf-16le'
  return /^(feff|00)/.test(head) ? 'utf-16be' : 'utf-8'
}

/** Never guesses a legacy code page: a wrong guess would change a seed, and with it the whole run. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes.length > FILE_SIZE_LIMIT) throw new Fault(TOO_LARGE)
  const encoding = encodingOf(bytes)
  try {
    // Streaming holds back half a character at the end, so that a cut file is reported as cut.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true })
  } catch {
    const text = new TextDecoder(encoding).decode(bytes)
    return refuse(
      lineAndColumn(text, text.indexOf('\ufffd')),
      `this is not ${encoding.toUpperCase()} text. The file is damaged, is not text, or was saved in an ` +
        'older encoding such as Windows-1252 (ANSI), which could change a seed or a name. Save it as UTF-8',
    )
  }
}
