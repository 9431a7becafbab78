const BAR_WIDTH = 30
const CLEAR_LINE = '\r\x1b[K'

export interface ProgressBar {
  readonly show: (done: number) => void
  readonly clear: () => void
}

/** Draws only on a terminal, so that logs and pipes stay clean. */
export function progressBar(
  stream: { isTTY?: boolean; write: (text: string) => unknown },
  games: number,
): ProgressBar {
  const draw = (text: string): void => {
    if (stream.isTTY) stream.write(CLEAR_LINE + text)
  }
  let shownPercent = -1
  return {
    show: (done) => {
      const percent = Math.floor((done * 100) / games)
      if (percent === shownPercent) return
      shownPercent = percent
      const bar = '█'.repeat(Math.floor((done * BAR_WIDTH) / games)).padEnd(BAR_WIDTH, '░')
      draw(`${bar} ${percent}% of ${games} games`)
    },
    clear: () => draw(''),
  }
}
