/** “Strike twice, then Defend”. */
function inOrder(plays: readonly string[]): string {
  const runs: [name: string, times: number][] = []
  for (const name of plays) {
    const last = runs.at(-1)
    if (last?.[0] === name) last[1]++
    else runs.push([name, 1])
  }
  const told = runs.map(([name, times]) => name + (times > 2 ? ` ${times} times` : times > 1 ? ' twice' : ''))
  return told.length < 2 ? told.join('') : `${told.slice(0, -1).join(', ')}, then ${told.at(-1) ?? ''}`
}

/** How a review's sentence names a line, given its cards in order. */
export const playing = (plays: readonly string[]): string =>
  plays.length === 0 ? 'ending the turn at once' : `playing ${inOrder(plays)}`
