import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { playOnce, sweepAfter } from '../../../src/ui/kit/sweep'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => {
  vi.runAllTimers()
  vi.useRealTimers()
})

test('what is due goes in one sweep, never early, and then no timer is left', () => {
  const gone: string[] = []
  sweepAfter(100, () => gone.push('spark'))
  vi.advanceTimersByTime(200)
  sweepAfter(700, () => gone.push('number'))
  sweepAfter(800, () => gone.push('late'))
  sweepAfter(100, () => gone.push('called off'))()
  vi.advanceTimersByTime(749)
  expect(gone).toEqual([])
  vi.advanceTimersByTime(1)
  expect(gone).toEqual(['spark', 'number'])
  vi.advanceTimersByTime(950)
  expect([gone.at(-1), vi.getTimerCount()]).toEqual(['late', 0])
})

test('an effect keeps its own times, holds its last pose, and gives way to the next', () => {
  document.documentElement.removeAttribute('data-still')
  const element = document.body.appendChild(document.createElement('i'))
  const fade = () =>
    playOnce(element, [
      [0, { opacity: 0, easing: 'linear' }],
      [200, { opacity: 0.8 }],
    ])!
  fade()
  const animation = fade()
  expect(element.getAnimations()).toEqual([animation])
  const opacityAt = (time: number) => ((animation.currentTime = time), getComputedStyle(element).opacity)
  expect([100, 200, 1100].map(opacityAt)).toEqual(['0.4', '0.8', '0.8'])
  vi.runAllTimers()
  expect(element.getAnimations()).toEqual([])
  element.remove()
})
