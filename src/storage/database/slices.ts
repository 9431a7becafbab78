/** Short enough to leave room for a frame. */
const SLICE_MS = 10

/** A message, because a timer is held back in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close()
      resolve()
    }
    port2.postMessage(null)
  })
}

/** As `flatMap`, but the page can paint and take input in between. */
export async function flatMapInSlices<Item, Result>(
  items: readonly Item[],
  map: (item: Item) => Result[],
): Promise<Result[]> {
  const results: Result[] = []
  let began = performance.now()
  for (const item of items) {
    if (performance.now() - began >= SLICE_MS) {
      await nextTask()
      began = performance.now()
    }
    results.push(...map(item))
  }
  return results
}
