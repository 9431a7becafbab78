import { greedy, random } from '../../src/bots/duel'
import { chooseDuelCommand, type DuelBot } from '../../src/bots/duel/bot'
import { randomContender, wildContender } from '../../src/bots/duel/contenders'
import { plansBy } from '../../src/bots/duel/expert'
import type { Chances } from '../../src/bots/duel/expert/chances'
import { FEATURE_COUNT, featuresOf } from '../../src/bots/duel/expert/features'
import { after, afterTurn, type Thought } from '../../src/bots/duel/look-ahead'
import { duelCatalogue as catalogue } from '../../src/content/duel'
import { type Contender, type Duel, SIDES, startMatch, viewOf } from '../../src/engine/duel'
import { pickOne } from '../../src/engine/shared/pick'
import { type Roll, rollsOf } from '../../src/engine/shared/stream'

export interface Sample {
  readonly features: Float32Array
  readonly chance: number
}

/** The share of turns that begin with a random command, so that bad positions are learned too. */
const BLUNDERS = 0.1
/** How much of a position's target comes from beyond the next position. */
const FORESIGHT = 0.75

const thought: Thought = { catalogue, nodes: 0 }

function contender(roll: Roll): Contender {
  const kind = roll()
  if (kind < 0.6) return pickOne(roll, catalogue.decks)
  if (kind < 0.7) return { ...randomContender(catalogue, roll), hero: undefined }
  return (kind < 0.92 ? randomContender : wildContender)(catalogue, roll)
}

function step(duel: Duel, bot: DuelBot): Duel {
  const command = chooseDuelCommand(catalogue, viewOf(duel, duel.active), bot)
  return command ? after(thought, duel, command) : duel
}

function playTurn(start: Duel, chances: Chances | null, roll: Roll): Duel {
  let duel = start.players[start.active].mayRedraw ? step(start, greedy) : start
  if (roll() < BLUNDERS) duel = step(duel, random)
  if (chances && duel.phase === 'act')
    return afterTurn(thought, plansBy(chances, thought, duel, 2)[0]?.duel ?? duel)
  while (duel.result === null && duel.turn === start.turn) duel = step(duel, greedy)
  return duel
}

/** The start of each turn of one duel, from both sides. Without `chances`, `greedy` plays and only the result teaches. */
export function samplesOf(seed: string, chances: Chances | null): Sample[] {
  const roll = rollsOf(seed, 'training')
  let { duel } = startMatch(catalogue, { seed, level: null, own: contender(roll), rival: contender(roll) })
  const turns: Duel[] = []
  for (; duel.result === null; duel = playTurn(duel, chances, roll)) turns.unshift(duel)
  const { winner } = duel.result
  return SIDES.flatMap((side) => {
    let ahead = Number(winner === side)
    return turns.map((turn) => {
      const sample = {
        features: featuresOf(catalogue, turn, side, new Float32Array(FEATURE_COUNT)),
        chance: ahead,
      }
      if (chances) ahead = FORESIGHT * ahead + (1 - FORESIGHT) * chances(catalogue, turn, side)
      return sample
    })
  })
}
