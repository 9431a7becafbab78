import type { Page } from '@playwright/test'

/** Has the page count its pending timers and frames, and the audio nodes that are connected. Call before it loads. */
export async function countLeftovers(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const live = { timers: new Set(), frames: new Set(), audio: new Set(), everConnected: 0 }
    Object.assign(window, { live })
    for (const [start, stop, pending, repeats] of [
      ['setTimeout', 'clearTimeout', live.timers, false],
      ['setInterval', 'clearInterval', live.timers, true],
      ['requestAnimationFrame', 'cancelAnimationFrame', live.frames, false],
    ]) {
      const [realStart, realStop] = [window[start], window[stop]]
      window[start] = (callback, ...rest) => {
        const id = realStart((...values) => (repeats || pending.delete(id), callback(...values)), ...rest)
        pending.add(id)
        return id
      }
      window[stop] = (id) => (pending.delete(id), realStop(id))
    }
    const { connect, disconnect } = AudioNode.prototype
    AudioNode.prototype.connect = function (...to) {
      live.audio.add(this)
      live.everConnected++
      return connect.apply(this, to)
    }
    AudioNode.prototype.disconnect = function (...from) {
      live.audio.delete(this)
      return disconnect.apply(this, from)
    }
  })
}

/** Endless animations are the idle ones: breathing, and the backdrop's air. */
export function leftovers(page: Page) {
  return page.evaluate(() => ({
    effects: document.querySelectorAll('[data-fx], .callout').length,
    passing: document
      .getAnimations()
      .filter(
        ({ effect, playState }) => playState === 'running' && effect!.getTiming().iterations !== Infinity,
      ).length,
    endless: document.getAnimations().filter(({ effect }) => effect!.getTiming().iterations === Infinity)
      .length,
    timers: window.live.timers.size,
    frames: window.live.frames.size,
    audio: window.live.audio.size,
  }))
}
