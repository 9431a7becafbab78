import { chooseDuelCommand, DUEL_BOTS } from '../../bots/duel'
import type { Question } from '../../machines/duel/table'

addEventListener(
  'message',
  ({ data: { catalogue, view, level }, ports: [reply] }: MessageEvent<Question>) => {
    reply?.postMessage(chooseDuelCommand(catalogue, view, DUEL_BOTS[level]))
  },
)
