import type { Finding } from '../../bots/climb/review/finding'
import { findingsIn } from '../../bots/climb/review/review'
import { catalogue } from '../../content'
import { healthByFloor } from '../../profile/history'
import { runBilling } from '../../profile/recording/billing'
import { lastOf } from '../../profile/recording/reel'
import type { RunRecording } from '../../storage/recording/open'
import { printable } from '../../storage/save/printable'
import { FINDING_NAMES } from '../../text/climb/findings'
import { describeMove } from '../../text/climb/moves'
import { lineFrom } from '../../bots/climb/review/certain'
import { formatJson, formatTable } from '../shared/format'
import { summariseRecording } from '../shared/recording'

function momentOf({ reel }: RunRecording, finding: Finding): object {
  const { floor, round, kind, text, healthSaved, estimate, at, played, other } = finding
  const start = reel.steps[at]?.before ?? reel.first
  const told = (commands: Finding['played']): string[] =>
    lineFrom(catalogue, start, commands).map(({ before, command }) =>
      describeMove(catalogue, before, command),
    )
  return {
    floor,
    round,
    kind,
    text,
    healthSaved,
    estimate,
    move: at,
    played: told(played),
    other: told(other),
  }
}

function paragraphOf({ floor, round, kind, text, healthSaved, estimate }: Finding): string {
  const place = `Floor ${floor}${round === null ? '' : `, round ${round}`}`
  return `${place}: ${FINDING_NAMES[kind]}${estimate ? '' : ` (${healthSaved} health)`}\n  ${text}`
}

export function reviewOfRun(recording: RunRecording, json: boolean): string {
  const { reel, fault = null } = recording
  const last = lastOf(reel)
  const floors = healthByFloor(last).slice(1)
  const findings = findingsIn(catalogue, reel.steps)
  if (json) {
    const { mode: _, floor: _floor, ...billing } = runBilling(last)
    const moments = findings.map((finding) => momentOf(recording, finding))
    return formatJson({ ...billing, verified: reel.verified, fault, floors, moments })
  }
  const rows = floors.map(({ floor, kind, hp }) => [floor, kind ?? '', hp])
  const moments =
    findings.length > 0 ? findings.map(paragraphOf) : ['The review found nothing that it is sure of.']
  const summary = summariseRecording(recording).map(printable).join('\n')
  return [summary, formatTable(['Floor', 'Kind', 'Health'], rows), ...moments].join('\n\n')
}
