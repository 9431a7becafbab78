import type { Command } from 'commander'
import { catalogue } from '../content'
import { openDocument } from '../storage/document'
import { attempt, Fault } from '../storage/fault'
import { policyIn } from '../storage/policy-file'
import { archiveIn } from '../storage/save-file'
import { summariseArchive } from '../storage/summary'
import { printable } from '../storage/text/printable'
import { formatJson } from './format'
import { fileError, readInputFile } from './read-file'

interface Report {
  readonly lines: readonly string[]
  readonly json: object
}

function reportOn(bytes: Uint8Array): Report {
  const document = openDocument(bytes)
  const { kind, fields } = document
  if (kind === null) {
    throw new Fault(
      'This is neither a Halofall save, which has "game": "halofall", ' +
        'nor a reward policy, which has the profiles "normal" and "elite".',
    )
  }
  if (kind === 'policy') {
    const policy = policyIn(document)
    const profiles = Object.entries(policy).map(([profile, weights]) => {
      const parts = Object.entries(weights).map(([rarity, weight]) => `${rarity} ${weight}`)
      return `${profile}: ${parts.join(', ')}`
    })
    return { lines: ['A valid reward policy.', ...profiles], json: { kind, policy } }
  }
  const archive = archiveIn(catalogue, document)
  const { run, slots, history } = archive
  const summary = summariseArchive(catalogue, archive)
  return {
    lines: [`A valid save, in format ${String(fields.format)}.`, ...summary],
    json: {
      kind,
      format: fields.format,
      run: run && { hero: run.hero, seed: run.seed, scene: run.scene.kind, hp: run.hp, gold: run.gold },
      slots: slots.length,
      history: history.length,
      summary,
    },
  }
}

async function check(path: string, { json }: { json?: boolean }): Promise<void> {
  const bytes = await readInputFile(path)
  const report = attempt(() => reportOn(bytes))
  if (!report.ok) throw fileError(path, report.problem)
  console.log(json ? formatJson(report.json) : report.lines.map(printable).join('\n'))
}

export function registerCheck(program: Command): void {
  program
    .command('check')
    .description('read an exported save or a reward policy as the game would, and say what it holds')
    .argument('<file>', 'a JSON file')
    .option('--json', 'print one JSON object')
    .action(check)
}
