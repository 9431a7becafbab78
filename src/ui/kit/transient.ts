import { createSignal, onCleanup, type Accessor } from 'solid-js'

/** A list whose entries leave by themselves, on timers that end with the component. */
export function useTransients<Entry>(
  lifetimeMs: number,
): [Accessor<readonly Entry[]>, (entry: Entry) => void] {
  const [entries, setEntries] = createSignal<readonly Entry[]>([])
  const timers = new Set<number>()
  onCleanup(() => timers.forEach(clearTimeout))
  function add(entry: Entry): void {
    setEntries((all) => [...all, entry])
    const timer = window.setTimeout(() => {
      timers.delete(timer)
      setEntries((all) => all.filter((other) => other !== entry))
    }, lifetimeMs)
    timers.add(timer)
  }
  return [entries, add]
}
