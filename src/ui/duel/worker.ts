import { answer, type Question } from '../../machines/duel/rival'

addEventListener('message', ({ data, ports: [reply] }: MessageEvent<Question>) => {
  reply?.postMessage(answer(data))
})
