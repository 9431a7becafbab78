import { legalCommands, playerView, type Catalogue, type Command, type Run } from '../engine'

/** All that a bot is told. */
export interface Situation {
  readonly catalogue: Catalogue
  /** The run with its hidden parts made up. Its seed is the bot's only source of chance. */
  readonly view: Run
  /** Never empty. */
  readonly legal: readonly Command[]
}

/** Returns one of `legal`. */
export type Bot = (situation: Situation) => Command

/** Tells games and moments apart by what is on show, and by nothing else. */
function guessFor({ map, trail, hp, gold, deck, items, scene }: Run): string {
  let hash = 0
  const stir = (value: number): void => {
    hash = Math.imul(hash ^ value, 0x9e3779b1)
    hash ^= hash >>> 15
  }
  for (const { lane, kind } of map) stir(lane * 256 + kind.charCodeAt(1))
  for (const value of [trail.length, hp, gold, deck.length, items.length]) stir(value)
  if (scene.kind === 'battle') {
    const { round, plays, piles } = scene.battle
    for (const value of [round, plays, piles.hand.length]) stir(value)
  }
  return `${scene.kind}${hash}`
}

/**
 * What the bot would do now, or null once the run has ended. It keeps nothing between calls: runs that look
 * the same to a player get the same answer.
 */
export function chooseCommand(catalogue: Catalogue, run: Run, bot: Bot): Command | null {
  const view = playerView(run, guessFor(run))
  const legal = legalCommands(catalogue, view)
  return legal.length === 0 ? null : bot({ catalogue, view, legal })
}
