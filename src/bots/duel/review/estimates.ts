import { type Duel, type DuelCommand, imagineDuel, viewOf } from '../../../engine/duel'
import { tellDoubt, tellPraise } from '../../../text/duel/findings'
import { chooseDuelCommand, type DuelBot } from '../bot'
import { plansBy } from '../expert'
import { chancesOf } from '../expert/chances'
import { after, afterTurn, type Thought } from '../look-ahead'
import type { DuelFinding } from './finding'
import type { Fork } from './forks'
import { isPlay, lineOf } from './lines'

/** In chances of winning. The bot's opinions are rough, so only a wide gap is worth telling. */
const WIDE_GAP = 0.2
/** At the hidden cards. Both lines meet the same ones. */
const GUESSES = 24

/** The bot's plays. What it draws on the way is kept from it, since no line may count on that. */
function playsBy(bot: DuelBot, { catalogue, view, seen }: Fork): DuelCommand[] {
  const thought: Thought = { catalogue, nodes: 0 }
  const plays: DuelCommand[] = []
  for (let duel = seen; ;) {
    const now = viewOf(duel, view.side)
    const own = now.players[view.side]
    const held = { ...own, hand: own.hand.filter(({ instance }) => instance < seen.nextInstance) }
    const players = view.side === 0 ? ([held, now.players[1]] as const) : ([now.players[0], held] as const)
    const command = chooseDuelCommand(catalogue, { ...now, players }, bot)
    if (command === null || !isPlay(command)) return plays
    plays.push(command)
    duel = after(thought, duel, command)
  }
}

/** The side's chances after these plays, over many guesses: as its turn ends, or else after the rival's best reply. */
function chanceAfter({ catalogue, view }: Fork, plays: readonly DuelCommand[], withReply: boolean): number {
  const thought: Thought = { catalogue, nodes: 0 }
  let total = 0
  for (let guess = 0; guess < GUESSES; guess++) {
    const guessed = imagineDuel(catalogue, view, `review ${guess}`)
    const ended = afterTurn(
      thought,
      plays.reduce((duel: Duel, play) => after(thought, duel, play), guessed),
    )
    const [reply] = withReply && ended.result === null ? plansBy(chancesOf, thought, ended, 1) : []
    total += chancesOf(catalogue, reply ? afterTurn(thought, reply.duel) : ended, view.side)
  }
  return total / GUESSES
}

/** A turn that the bot would have played much better, or much worse. No line can prove that. */
export function estimateAt(fork: Fork, bot: DuelBot): DuelFinding | null {
  const { catalogue, at, view, seen, prove, played } = fork
  const { side, turn } = view
  const commands = played.steps.map(({ command }) => command)
  // What the player went on to draw was luck, and is neither blamed nor praised.
  const isLucky = commands.some((command) => command.type === 'play' && command.card >= seen.nextInstance)
  if (isLucky || view.players[side].mayRedraw || played.end.result?.reason === 'conceded') return null

  const [own, bots] = [commands.filter(isPlay), playsBy(bot, fork)]
  const atFirstSight = chanceAfter(fork, own, false) - chanceAfter(fork, bots, false)
  if (Math.abs(atFirstSight) < WIDE_GAP / 2) return null
  const mine = { ...played, chance: chanceAfter(fork, own, true) }
  const other = { ...prove(bots), chance: chanceAfter(fork, bots, true) }
  // Both judgements must point the same way.
  const weight = (mine.chance - other.chance) * Math.sign(atFirstSight)
  if (weight < WIDE_GAP) return null
  const isBetter = atFirstSight > 0
  return {
    kind: isBetter ? 'beat-the-bot' : 'doubtful-turn',
    side,
    turn,
    at,
    text: isBetter ? tellPraise(mine, other) : tellDoubt(other, mine),
    estimate: true,
    played: lineOf(catalogue, mine),
    other: lineOf(catalogue, other),
    weight,
  }
}
