import type { Command } from 'commander'
import { readInputFile } from '../shared/read-file'
import { readRecording } from '../shared/recording'
import { reviewOfDuel } from './duel'
import { reviewOfRun } from './run'

async function review(path: string, { json = false }: { json?: boolean }): Promise<void> {
  const recording = await readRecording(path, await readInputFile(path))
  console.log(recording.mode === 'duel' ? reviewOfDuel(recording, json) : reviewOfRun(recording, json))
}

export function registerReview(program: Command): void {
  program
    .command('review')
    .description('have a bot go over a recorded run or duel, and tell its turning points')
    .argument('<file>', 'a recording')
    .option('--json', 'print one JSON object')
    .action(review)
}
