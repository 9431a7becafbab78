import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js'
import * as v from 'valibot'
import type { Catalogue } from '../../engine/climb'
import type { Billing } from '../../profile/recording/billing'
import { digestOf } from '../../profile/recording/digest'
import { type Move, movesOf, tapeFrom } from '../../profile/recording/moves'
import { orNull, type Reel } from '../../profile/recording/reel'
import { climbRules, duelRules, type Rules } from '../../profile/recording/rules'
import { readSection, type Sections } from '../reading/sections'
import { Fault, isRecord } from '../save/fault'
import { FORMAT } from '../save/save'
import { billing } from '../schema/recording'
import { count, listOf, positive, text } from '../schema/values'
import { billingOf, openRecording, type Recording } from './open'
import { gzipped } from './pack'
import { damaged, oversized, refuseNewer, unpackJson } from './unpack'

/**
 * A link holds only a setup and moves, which whoever opens it plays again. Its digest is that of the tape which they
 * made for the sender. Any change to the content or the engine that would show in the game makes another tape.
 */

/** In characters. A three-act run takes about 1,000. */
const LINK_LIMIT = 30_000
const MOST_MOVES = 20_000

const contents = v.object({
  billing,
  digest: text(40),
  setup: v.record(v.string(), v.unknown()),
  moves: listOf(v.union([count, v.looseObject({ type: text(40) })]), MOST_MOVES),
})

/** A link that cannot be replayed. What it says of itself is only its word. */
export interface Outdated {
  readonly claims: Billing
}

function carried<State, Command extends object, Event>(
  rules: Rules<State, Command, Event>,
  reel: Reel<State, Command, Event>,
): { setup: object; moves: Move[]; digest: string } | null {
  const [setup, moves] = [rules.setupOf(reel.first), movesOf(rules, reel)]
  const tape = tapeFrom(rules, rules.begin(setup), moves)
  return tape === null || moves.length > MOST_MOVES ? null : { setup, moves, digest: digestOf(tape) }
}

/** What follows the link's prefix. Null for a game that today's rules do not play again from its start. */
export async function linkTextOf(catalogue: Catalogue, recording: Recording): Promise<string | null> {
  if (!recording.reel.verified) return null
  const game =
    recording.mode === 'climb'
      ? carried(climbRules(catalogue), recording.reel)
      : carried(duelRules(catalogue.duel), recording.reel)
  if (game === null) return null
  const link = toBase64url(
    await gzipped(JSON.stringify({ format: FORMAT, billing: billingOf(recording), ...game })),
  )
  return link.length > LINK_LIMIT ? null : link
}

function playedAgain<Kind extends 'run' | 'match', Command extends object, Event>(
  catalogue: Catalogue,
  kind: Kind,
  rules: Rules<Sections[Kind], Command, Event>,
  { setup, moves }: v.InferOutput<typeof contents>,
): string | null {
  return orNull(() => {
    const value = rules.begin(setup)
    const isSound = !(
      readSection(catalogue, kind, { value, format: FORMAT, place: 'setup' }) instanceof Fault
    )
    return isSound ? tapeFrom(rules, value, moves) : null
  })
}

/** Without what a link picks up: a letter's line breaks, and whatever follows it, such as a sentence's punctuation. */
const tidied = (link: string): string => link.replace(/\s|%0[AD]|%20/gi, '').replace(/[^\w-].*/, '')

/** It rejects with a `Fault`. */
export async function openLink(
  catalogue: Catalogue,
  link: string,
  signal?: AbortSignal,
): Promise<Recording | Outdated> {
  if (link.length > LINK_LIMIT) throw oversized('link')
  const bytes = orNull(() => fromBase64url(tidied(link)))
  const fields = bytes && (await unpackJson(bytes, 'link'))
  if (!isRecord(fields) || !v.is(positive, fields.format)) throw damaged('link')
  const read = v.safeParse(contents, fields, { abortEarly: true })
  if (!read.success) {
    refuseNewer(Number(fields.format), 'link')
    throw damaged('link')
  }
  const { billing: claims, digest } = read.output
  const { mode } = claims
  const tape =
    mode === 'climb'
      ? playedAgain(catalogue, 'run', climbRules(catalogue), read.output)
      : playedAgain(catalogue, 'match', duelRules(catalogue.duel), read.output)
  return tape !== null && digestOf(tape) === digest
    ? openRecording(catalogue, { mode, tape }, signal)
    : { claims }
}
