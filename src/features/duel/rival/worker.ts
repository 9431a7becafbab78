import { answer, type Question, type Riddle, unriddle } from './rival'

addEventListener('message', ({ data, ports: [reply] }: MessageEvent<Question | Riddle>) => {
  reply?.postMessage('view' in data ? answer(data) : unriddle(data))
})
