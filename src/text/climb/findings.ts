import { playing } from '../shared/findings'
import { capitalised, listOfWords } from '../shared/words'

export const FINDING_NAMES = {
  'missed-kill': 'A missed kill',
  'costly-turn': 'A costly turn',
  'way-out': 'A way out',
  consumable: 'A consumable unused',
  'beat-the-bot': 'Better than the bot',
  draft: 'A doubtful pick',
  campfire: 'A doubtful campfire',
  route: 'A doubtful way up',
} as const

export type FindingKind = keyof typeof FINDING_NAMES

/** What one way to finish a turn comes to. */
export interface LineFacts {
  /** Its cards and consumables, in order. */
  readonly plays: readonly string[]
  readonly won: boolean
  /** The health that it leaves, and how much less that is than before. */
  readonly hp: number
  readonly cost: number
  readonly block: number
  readonly healed: number
  readonly dealt: number
  readonly slain: readonly string[]
}

const doing = ({ plays }: LineFacts): string => capitalised(playing(plays))

const costing = ({ cost }: LineFacts): string => (cost > 0 ? `${cost} health` : 'no health')

/** Why the first line costs less than the second, as far as the numbers show it. */
function because(cheap: LineFacts, dear: LineFacts): string {
  const slain = cheap.slain.filter((name) => !dear.slain.includes(name))
  const [block, healed] = [cheap.block - dear.block, cheap.healed - dear.healed]
  const gains = [
    ...(block > 0 ? [`${block} more Block`] : []),
    ...(healed > 0 ? [`${healed} more healed`] : []),
  ]
  const reason =
    slain.length > 0
      ? `, by killing ${listOfWords(slain)}`
      : gains.length > 0
        ? `, with ${listOfWords(gains)}`
        : ''
  const shortfall = dear.dealt - cheap.dealt
  return reason + (shortfall > 0 ? `, though it deals ${shortfall} less damage` : '')
}

/** `left` is the health with which the battle really ended. */
export function tellKill(line: LineFacts, left: number): string {
  const instead = left === 0 ? 'The battle went on, and you fell.' : `It went on, and left you with ${left}.`
  return `${doing(line)} would have won the battle there, with ${line.hp} health. ${instead}`
}

export function tellWayOut(line: LineFacts): string {
  return `${doing(line)} would have brought you through this turn alive, with ${line.hp} health.`
}

export function tellCostly(line: LineFacts, played: LineFacts): string {
  return `${doing(line)} would have cost ${costing(line)} instead of ${played.cost}${because(line, played)}.`
}

export function tellPraise(played: LineFacts, bots: LineFacts): string {
  const other = bots.hp === 0 ? 'died' : `lost ${bots.cost} health`
  const own = played.won ? 'won the battle' : `cost ${costing(played)}${because(played, bots)}`
  return `The bot would have ${other} here. ${doing(played)} ${own}.`
}

const lowered = (order: string): string => order.charAt(0).toLowerCase() + order.slice(1)

/** Both are orders, such as “Take the gold”. */
export function tellEstimate(preferred: string, played: string, hp: number, maxHp: number): string {
  const other = preferred === played ? `${lowered(preferred)} by another path` : lowered(preferred)
  const isSameVerb = preferred !== played && [preferred, played].every((order) => order.startsWith('Take '))
  const own = isSameVerb ? played.slice('Take '.length) : lowered(played)
  return `An estimate: with ${hp} of ${maxHp} health, the bot would rather ${other} than ${own}.`
}

/** What a hint comes to. `line` is null if the last play turns up something that cannot be known yet. */
export function tellAdvice(line: LineFacts | null): string {
  if (line === null) return 'What follows depends on something that cannot be seen yet, so ask again then.'
  if (line.won) return 'This wins the battle.'
  return line.hp === 0
    ? 'The bot sees no way to live through this turn.'
    : `Played this way, the turn costs you ${costing(line)}.`
}
