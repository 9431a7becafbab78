import { Fault, refuse } from '../fault'
import { lineAndColumn } from './decode'
import { quoted } from './printable'

export const DEPTH_LIMIT = 64

const SPACE = /\s*/y
const WORD = /[\w.+-]*/y
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i
const PLAIN_TEXT = /[ !#-[\]-\uffff]*/y
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y
const LITERALS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
])

const CUT_SHORT = 'the file ends too soon. It has been cut short, or a closing bracket or quote is missing'

/** `JSON.parse` lets the last of two equal keys win, has no depth limit, and says "where" in each browser's own way. */
class Parser {
  private at = 0

  constructor(private readonly text: string) {}

  document(): unknown {
    if (this.peek() === undefined) throw new Fault('The file is empty.')
    const value = this.value(1)
    if (this.peek() !== undefined) this.unexpected('the end of the file')
    return value
  }

  private fail(cause: string, at = this.at): never {
    return refuse(lineAndColumn(this.text, at), cause)
  }

  private unexpected(wanted: string): never {
    const found = this.text[this.at]
    if (found === undefined) this.fail(CUT_SHORT)
    if (/[/#]/.test(found)) this.fail('JSON has no comments. Remove this one')
    if (found === '`') this.fail('a Markdown code fence is not JSON. Remove the lines of backticks')
    if (/['‘’“”„]/.test(found)) this.fail(`JSON needs straight double quotes ("), not ${found}`)
    const word = /^[\w.+-]+/.exec(this.text.slice(this.at, this.at + 20))?.[0] ?? found
    return this.fail(`this is not valid JSON. Expected ${wanted}, but found ${quoted(word)}`)
  }

  private skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.at
    const matched = pattern.test(this.text)
    if (matched) this.at = pattern.lastIndex
    return matched
  }

  private peek(): string | undefined {
    this.skip(SPACE)
    return this.text[this.at]
  }

  private value(depth: number): unknown {
    const first = this.peek()
    if (first === '"') return this.string()
    if (first !== '{' && first !== '[') return this.word()
    if (depth > DEPTH_LIMIT) this.fail(`the file is nested more than ${DEPTH_LIMIT} levels deep`)
    if (first === '{') return this.object(depth)
    const list: unknown[] = []
    this.members(']', () => list.push(this.value(depth + 1)))
    return list
  }

  private members(close: string, readOne: () => void): void {
    this.at++
    while (this.peek() !== close) {
      readOne()
      if (this.peek() === close) break
      if (this.peek() !== ',') this.unexpected(`a comma or ${close}`)
      const comma = this.at++
      if (this.peek() === close) this.fail(`JSON allows no comma before ${close}. Remove it`, comma)
    }
    this.at++
  }

  private object(depth: number): Record<string, unknown> {
    const object: Record<string, unknown> = {}
    this.members('}', () => {
      if (this.peek() !== '"') this.unexpected('a name in double quotes')
      const start = this.at
      const key = this.string().trim()
      if (Object.hasOwn(object, key)) this.fail(`${quoted(key)} is given twice. Keep only one`, start)
      if (key === '__proto__') this.fail(`${quoted(key)} is not a name that the game uses`, start)
      if (this.peek() !== ':') this.unexpected('a colon')
      this.at++
      object[key] = this.value(depth + 1)
    })
    return object
  }

  private string(): string {
    const start = this.at++
    do this.skip(PLAIN_TEXT)
    while (this.text[this.at] === '\\' && this.skip(ESCAPE))
    if (this.text[this.at] === '"') return JSON.parse(this.text.slice(start, ++this.at)) as string
    if (/^(\\(u\w{0,3})?)?\s*$/.test(this.text.slice(this.at))) this.fail(CUT_SHORT)
    return this.fail(
      this.text[this.at] === '\\'
        ? 'a backslash in a text must be written as \\\\'
        : 'a text has a line break or a control character in it. Its closing quote may be missing',
    )
  }

  private word(): unknown {
    const start = this.at
    this.skip(WORD)
    const word = this.text.slice(start, this.at)
    if (LITERALS.has(word)) return LITERALS.get(word)
    if (!NUMBER.test(word)) {
      if (start === 0 || this.at < this.text.length) this.at = start
      this.unexpected('a value')
    }
    const number = Number(word)
    if (!Number.isFinite(number)) this.fail(`${quoted(word)} is too large to be a finite number`, start)
    if (number === 0 && /^-?[0.]*[1-9]/.test(word)) {
      this.fail(`${quoted(word)} is too small to be told from 0`, start)
    }
    return number
  }
}

/** Strict JSON in linear time, except that any Unicode space counts as one and names are trimmed. */
export function parseJson(text: string): unknown {
  return new Parser(text).document()
}
