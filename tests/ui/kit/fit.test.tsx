import { describe, expect, it, vi } from 'vitest'
import { largestFit } from '../../../src/ui/kit/fit'

describe('largestFit', () => {
  it('takes the ceiling at once when that fits', () => {
    const fits = vi.fn(() => true)
    expect(largestFit(fits, 10, 30)).toEqual({ size: 30, overflows: false })
    expect(fits).toHaveBeenCalledOnce()
  })

  it('stops at the floor, and says that the text overflows', () => {
    expect(largestFit((size) => size < 10, 10, 30)).toEqual({ size: 10, overflows: true })
  })

  it.each([
    [10, 10],
    [10.01, 10],
    [17.3, 17],
    [17.5, 17.5],
    [29.99, 29.5],
  ])('under a limit of %d, takes the half step %d', (limit, size) => {
    expect(largestFit((tried) => tried <= limit, 10, 30)).toEqual({ size, overflows: false })
  })

  it('keeps to a floor that lies between two steps', () => {
    expect(largestFit((tried) => tried <= 10.4, 10.3, 30)).toEqual({ size: 10.3, overflows: false })
    expect(largestFit((tried) => tried <= 10.6, 10.3, 30)).toEqual({ size: 10.5, overflows: false })
  })

  it('tries both ends and then halves at most 12 times, however wide the range', () => {
    const fits = vi.fn((size: number) => size <= 1234)
    expect(largestFit(fits, 0, 4096 * 100).size).toBe(1200)
    expect(fits).toHaveBeenCalledTimes(2 + 12)
  })
})
