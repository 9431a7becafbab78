import type { Fault } from '../../bots/shared/fault'

export const FAULTS_LISTED = 20

export interface GameFault extends Fault {
  /** From 0. */
  readonly game: number
  readonly seed: string
  /** How many commands it got through. */
  readonly commands: number
  /** The command that plays this one game again. */
  readonly replay: string
  /** The path of its recording. */
  readonly recording?: string
  /** A recording that has yet to be written, because no folder was named for it. */
  readonly unwritten?: RecordingFile
}

export interface RecordingFile {
  readonly name: string
  readonly bytes: Uint8Array
}

export type Counts = Record<string, number>
export type Table = Record<string, Counts>

/** What some games came to. It does not grow with their number, and tallies add up the same in any order. */
export interface Tally {
  games: number
  wins: number
  commands: number
  faultCounts: Counts
  /** Those of the earliest games. */
  faults: GameFault[]
  /** By encounter. */
  defeats: Counts
  /** By the kind of offer taken at a victory. */
  claims: Counts
  /** By tier, then by the number of rounds that a battle lasted. */
  rounds: Table
  /** The same, by act and tier. */
  actRounds: Table
  /** By bot, hero and level: `games` and `wins`. */
  entrants: Table
  /** Winning runs, by how many `cards` and by how many `relics` they gained. */
  gains: Table
  /** By act, tier and encounter: `battles`, `rounds`, `healthLost` and `defeats`. */
  encounters: Table
  /** Defeats, by act and then by floor. */
  falls: Table
  /** By card or relic: `offered` and `taken`. */
  picks: Table
  /** By bot, hero, level and checkpoint: the `games` that got there, and their `wins`. */
  arrivals: Table
  /** By card or relic, then as `arrivals`: the runs that held it there, and those to which it was new. */
  holders: Table
  holderWins: Table
  takers: Table
  takerWins: Table
  /** Duels won, by side. */
  sideWins: Counts
  /** By deck, by hero and by the Gauntlet's rival who was faced: `games` played to the end, and `wins`. */
  duelDecks: Table
  duelHeroes: Table
  duelRivals: Table
  /** Duels, by how they were decided. */
  endings: Counts
  /** Duels, by the number of turns that they lasted. */
  turns: Counts
  /** The games' hashes, combined by exclusive or. */
  digest: bigint
}

export function emptyTally(): Tally {
  return {
    games: 0,
    wins: 0,
    commands: 0,
    faultCounts: {},
    faults: [],
    defeats: {},
    claims: {},
    rounds: {},
    actRounds: {},
    entrants: {},
    gains: {},
    encounters: {},
    falls: {},
    picks: {},
    arrivals: {},
    holders: {},
    holderWins: {},
    takers: {},
    takerWins: {},
    sideWins: {},
    duelDecks: {},
    duelHeroes: {},
    duelRivals: {},
    endings: {},
    turns: {},
    digest: 0n,
  }
}

export function count(counts: Counts, key: string | number, times = 1): void {
  counts[key] = (counts[key] ?? 0) + times
}

export function countIn(table: Table, row: string, key: string | number, times = 1): void {
  count((table[row] ??= {}), key, times)
}

export function countGame(table: Table, row: string, won: boolean): void {
  countIn(table, row, 'games')
  countIn(table, row, 'wins', Number(won))
}

/** Several ids as one key. No id has a slash. */
export function keyOf(...parts: readonly (string | number)[]): string {
  return parts.join('/')
}

export function noteFault(tally: Tally, fault: GameFault): void {
  count(tally.faultCounts, fault.kind)
  tally.faults.push(fault)
}

const COUNTED = ['faultCounts', 'defeats', 'claims', 'sideWins', 'endings', 'turns'] as const

const TABLED = [
  'rounds',
  'actRounds',
  'entrants',
  'gains',
  'encounters',
  'falls',
  'picks',
  'arrivals',
  'holders',
  'holderWins',
  'takers',
  'takerWins',
  'duelDecks',
  'duelHeroes',
  'duelRivals',
] as const

function addCounts(total: Counts, part: Counts): void {
  for (const [key, times] of Object.entries(part)) count(total, key, times)
}

export function addTally(total: Tally, part: Tally): void {
  total.games += part.games
  total.wins += part.wins
  total.commands += part.commands
  total.digest ^= part.digest
  total.faults = [...total.faults, ...part.faults].sort((a, b) => a.game - b.game).slice(0, FAULTS_LISTED)
  for (const field of COUNTED) addCounts(total[field], part[field])
  for (const field of TABLED) {
    for (const [row, counts] of Object.entries(part[field])) addCounts((total[field][row] ??= {}), counts)
  }
}
