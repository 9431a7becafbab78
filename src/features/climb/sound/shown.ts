import type { Run, Scene } from '../../../engine/climb'
import type { ClimbSnapshot } from '../machine'

/** The run as the screen has it: a battle and a victory stay up for a while after the run has moved on. */
export function runOnShow(climb: ClimbSnapshot): Run | null {
  if (!climb.matches('run')) return null
  const { battle, reward } = climb.children
  return (battle ?? reward)?.getSnapshot().context.run ?? climb.context.run
}

/** A boss's battle, or the victory over one. */
export function isBoss(scene: Scene): boolean {
  return (scene.kind === 'battle' || scene.kind === 'victory') && scene.engagement.tier === 'boss'
}
