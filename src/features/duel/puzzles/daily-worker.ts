import { dailyPuzzle } from '../../../bots/duel/puzzles/daily'
import type { DuelCatalogue } from '../../../engine/duel'

addEventListener('message', ({ data }: MessageEvent<{ catalogue: DuelCatalogue; date: string }>) => {
  postMessage(dailyPuzzle(data.catalogue, data.date))
})
