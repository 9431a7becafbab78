import { animate } from 'motion/mini'
import { onCleanup } from 'solid-js'

type AnimateArguments = Parameters<typeof animate>
export type Animate = (
  element: Element | null | undefined,
  keyframes: AnimateArguments[1],
  options: AnimateArguments[2],
) => void

/** Whether motion is reduced, by the system or by the setting. */
export function isStill(): boolean {
  return document.documentElement.hasAttribute('data-still')
}

export function mayShake(): boolean {
  return !document.documentElement.hasAttribute('data-no-shake')
}

export function mayFlash(): boolean {
  return !document.documentElement.hasAttribute('data-no-flashes')
}

/** Animations that do nothing when motion is reduced, and that end with the component. Nothing waits on them. */
export function useAnimate(): Animate {
  const running = new Set<ReturnType<typeof animate>>()
  onCleanup(() => running.forEach((animation) => animation.complete()))
  return (element, keyframes, options) => {
    if (!element || isStill()) return
    const animation = animate(element, keyframes, options)
    running.add(animation)
    void animation.finished.then(() => running.delete(animation))
  }
}
