import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Dictionary, Garbled } from '../../../src/profile/recording/dictionary'
import { patchBetween, patched } from '../../../src/profile/recording/patch'

const anyJson = fc.jsonValue({ stringUnit: 'binary' }).map((value) => JSON.parse(JSON.stringify(value)))

function textOf(...values: unknown[]): string {
  const dictionary = new Dictionary()
  for (const value of values) dictionary.write(value)
  return dictionary.text
}

test('any values are read back as they were written, also when the writing was taken up again', () => {
  const property = fc.property(fc.array(anyJson), fc.array(anyJson), (early, late) => {
    const dictionary = new Dictionary(textOf(...early))
    expect(early.map(() => dictionary.read().value)).toEqual(early)
    for (const value of late) dictionary.write(value)
    expect(dictionary.text).toBe(textOf(...early, ...late))
  })
  fc.assert(property, { seed: 1 })
})

test('a value that comes again costs two characters at most', () => {
  const blow = () => ({ type: 'damaged', unit: 1, cause: { kind: 'card', id: 'strike' } })
  expect(textOf(blow(), blow()).length - textOf(blow()).length).toBeLessThanOrEqual(2)
})

test('a short text that stands for a trillion values, or nests without end, is refused', () => {
  const nested = (depth: number, wrap: (inner: unknown) => unknown) => Array(depth).fill(0).reduce(wrap, [])
  const doubling = textOf(nested(40, (inner) => [inner, inner]))
  expect(doubling.length).toBeLessThan(200)
  for (const text of [
    doubling,
    textOf(nested(100, (inner) => [inner])),
    '',
    '!',
    textOf('strike').slice(0, -1),
  ])
    expect(() => new Dictionary(text).read()).toThrow(Garbled)
})

test('a patch turns any value into any other', () => {
  const small = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, -3, 0.1, null, 'a'),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom('a', 'b', 'kind'), tie('value'), { noNullPrototype: true }),
    ),
  })).value
  const property = fc.property(small, small, (from, to) => {
    expect(patched(from, patchBetween(from, to))).toEqual(to)
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })
})

test('a patch names only what has changed, and cannot reach a prototype', () => {
  expect(patchBetween({ hp: 9, deck: [1, 2], gone: 1 }, { hp: 9, deck: [1, 0] })).toEqual({
    deck: { 1: [0] },
    gone: [],
  })
  const result = patched({}, JSON.parse('{"__proto__": [{"practice": true}]}'))
  expect(Object.getPrototypeOf(result)).toBe(Object.prototype)
})

test('a count or a list that grows has the same patch each time, which fits nothing else', () => {
  const after = (plays: number) => ({ plays, played: Array(plays).fill('strike') })
  const patch = { plays: 1, played: [null, 'strike'] }
  expect([patchBetween(after(1), after(2)), patchBetween(after(7), after(8))]).toEqual([patch, patch])
  for (const wrong of [{ plays: 'one' }, { played: 1 }])
    expect(() => patched({ ...after(1), ...wrong }, patch)).toThrow(Garbled)
})
