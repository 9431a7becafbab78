import { type Moment, playOnce } from '../../../ui/kit/sweep'

/** Adds an effect that is seen only from its first moment to its last, and goes with the next sweep. */
export function pass(parent: Element, effect: Element, moments: readonly Moment[]): Animation | undefined {
  const [first, last] = [moments[0], moments.at(-1)]
  if (!first || !last) return undefined
  const unseen = ([at, pose]: Moment): Moment => [at, { ...pose, opacity: 0 }]
  parent.append(effect)
  const animation = playOnce(effect, [unseen([0, first[1]]), unseen(first), ...moments, unseen(last)])
  if (animation) animation.addEventListener('cancel', () => effect.remove())
  else effect.remove()
  return animation
}
