import { greedy, playRun } from '../../../src/bots/climb'
import { catalogue } from '../../../src/content'
import { duelCatalogue } from '../../../src/content/duel'
import { type Run, startRun } from '../../../src/engine/climb'
import { dealRival, DUEL_LEVELS, startMatch } from '../../../src/engine/duel'
import { pickOne } from '../../../src/engine/shared/pick'
import { rollsOf } from '../../../src/engine/shared/stream'
import { GREAT_MOVES } from '../../../src/features/climb/context/great-moves'
import { NEW_DUEL_PROGRESS } from '../../../src/profile/duel-progress'
import type { Archive, Snapshot } from '../../../src/storage'
import { snapshotOf } from '../../storage/playing'
import { BIG_TURNS } from '../../support/big-turns'
import { fullProfile } from '../../support/career'
import { aboutToStrike } from '../../support/gods'
import { lostRun } from '../../support/recorded'
import { after, fighting } from '../../support/saved-gauntlet'
import { recordedCareer } from '../support/recordings'

/** One of the moments at which a bot, with any hero, came to such a scene. */
function runAt(kind: Run['scene']['kind'], seed: string): Run {
  const roll = rollsOf(seed, 'start')
  const arrivals: Run[] = []
  for (let attempt = 0; arrivals.length === 0; attempt++) {
    const setup = { id: seed, seed: `${seed} ${attempt}`, hero: pickOne(roll, catalogue.heroes.all).id }
    playRun(catalogue, startRun(catalogue, setup), greedy, {
      onStep: ({ before, after: run }) =>
        run.scene.kind === kind && before.scene.kind !== kind && arrivals.push(run),
    })
  }
  return pickOne(roll, arrivals)
}

function inDuel(seed: string): Snapshot {
  const roll = rollsOf(seed, 'start')
  const own = pickOne(roll, duelCatalogue.decks)
  const setup = {
    seed,
    level: pickOne(roll, DUEL_LEVELS),
    own,
    rival: dealRival(duelCatalogue, seed, own.id),
  }
  return { ...snapshotOf(null), duels: { ...NEW_DUEL_PROGRESS, match: startMatch(duelCatalogue, setup) } }
}

function atGod(seed: string): Run {
  const god = pickOne(rollsOf(seed, 'start'), Object.keys(GREAT_MOVES))
  return aboutToStrike(god).run
}

export interface Start {
  /** Without one, it is a newcomer's. */
  save?: (seed: string) => Partial<Archive>
  /** The buttons that lead from the title to the screen. */
  path: string[]
  screen: string
}

const inRun = (screen: Run['scene']['kind']): Start => ({
  save: (seed) => ({ run: runAt(screen, seed) }),
  path: ['Continue'],
  screen,
})

const watching = (): Partial<Archive> => recordedCareer(lostRun())

/** Where a stretch of the monkey's play begins. Left at the title, it would never see the later acts. */
export const STARTS: Record<string, Start> = {
  battle: inRun('battle'),
  duel: { save: inDuel, path: ['Duel'], screen: 'duel' },
  victory: inRun('victory'),
  shop: inRun('shop'),
  title: { path: [], screen: 'title' },
}

/** A long run goes through every other mode as well. */
export const FURTHER_STARTS: Record<string, Start> = {
  god: { save: (seed) => ({ run: atGod(seed) }), path: ['Continue'], screen: 'battle' },
  'last blow': { save: () => ({ run: BIG_TURNS.kindler().run }), path: ['Continue'], screen: 'battle' },
  daily: { save: () => ({ profile: fullProfile() }), path: ['Daily run'], screen: 'setup' },
  gauntlet: { save: () => ({}), path: ['Duel', 'Gauntlet', 'Begin'], screen: 'gauntlet' },
  bout: {
    save: () => ({ duels: { ...NEW_DUEL_PROGRESS, gauntlet: fighting(after('W')) } }),
    path: ['Duel', 'Gauntlet'],
    screen: 'duel',
  },
  puzzles: { save: () => ({}), path: ['Duel', 'Puzzles'], screen: 'puzzles' },
  'two players': { save: () => ({}), path: ['Duel', 'Two players', 'Begin', 'Show my hand'], screen: 'duel' },
  replay: { save: watching, path: ['History', 'Watch'], screen: 'replay' },
  review: { save: watching, path: ['History', 'Review'], screen: 'review' },
}
