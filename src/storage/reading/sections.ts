import type { Catalogue, Run } from '../../engine/climb'
import type { Match } from '../../engine/duel'
import type { Journal } from '../../profile/chronicle/chronicle'
import type {
  DuelPlace,
  DuelProgress,
  Honours,
  PastGauntlet,
  SavedDeck,
  SavedGauntlet,
} from '../../profile/duel-progress'
import type { Profile } from '../../profile/profile'
import type { RunRecord } from '../../profile/record'
import { checkMatch } from '../integrity/duel'
import { checkGauntlet } from '../integrity/gauntlet'
import { checkRun } from '../integrity/run'
import { Fault, faultOr, refuse } from '../save/fault'
import type { StoredRecording } from '../save/recordings'
import type { RunLog, SetAside, Slot } from '../save/save'
import type { Settings } from '../save/settings'
import * as archive from '../schema/archive'
import { journal } from '../schema/chronicle'
import { conform } from '../schema/conform'
import * as duel from '../schema/duel'
import type { Schema } from '../schema/exactly'
import { gauntlet, pastGauntlet } from '../schema/gauntlet'
import { storedRecording } from '../schema/recording'
import * as climb from '../schema/run'
import { migrate } from './migrations'

/** What each kind of section is once it has been read. */
export interface Sections {
  readonly run: Run
  readonly log: RunLog
  readonly journal: Journal
  readonly profile: Profile
  readonly settings: Settings
  readonly match: Match
  readonly deck: SavedDeck
  readonly 'duel-record': DuelProgress['record']
  readonly gauntlet: SavedGauntlet
  readonly 'past-gauntlet': PastGauntlet
  readonly honours: Honours
  readonly 'duel-place': DuelPlace
  readonly slot: Slot
  readonly record: RunRecord
  readonly recording: StoredRecording
}

interface SectionRule<Section> {
  readonly schema: Schema<Section>
  /** What must be played on has to agree with the content. The rest may name what this version does not have. */
  readonly check?: (catalogue: Catalogue, section: Section, place: string) => void
}

const RULES: { readonly [Kind in keyof Sections]: SectionRule<Sections[Kind]> } = {
  run: { schema: climb.run, check: checkRun },
  log: { schema: archive.log },
  journal: { schema: journal },
  profile: { schema: archive.profile },
  settings: { schema: archive.settings },
  match: { schema: duel.match, check: (catalogue, match, place) => checkMatch(catalogue.duel, match, place) },
  deck: { schema: duel.savedDeck },
  'duel-record': { schema: duel.duelRecord },
  gauntlet: {
    schema: gauntlet,
    check: (catalogue, read, place) => checkGauntlet(catalogue.duel, read, place),
  },
  'past-gauntlet': { schema: pastGauntlet },
  honours: { schema: duel.honours },
  'duel-place': { schema: duel.duelPlace },
  slot: {
    schema: archive.slot,
    check: (catalogue, { run }, place) => checkRun(catalogue, run, `${place}.run`),
  },
  record: { schema: climb.record },
  recording: { schema: storedRecording },
}

/** The one way in, from a file or from the database: migrations, the schema, then integrity. */
export function readSection<Kind extends keyof Sections>(
  catalogue: Catalogue,
  kind: Kind,
  { value, format, place }: Pick<SetAside, 'value' | 'format' | 'place'>,
  save?: Record<string, unknown>,
): Sections[Kind] | Fault {
  const { schema, check } = RULES[kind]
  return faultOr(() => {
    if (value === undefined) refuse(place, 'it is missing')
    const section = conform(schema, migrate(kind, value, format, save), place)
    check?.(catalogue, section, place)
    return section
  })
}
