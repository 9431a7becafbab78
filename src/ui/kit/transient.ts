import { createSignal, onCleanup, type Accessor } from 'solid-js'

/** Calls back later, and gives a function that calls that off. */
type Later = (milliseconds: number, callback: () => void) => () => void

const onTime: Later = (milliseconds, callback) => {
  const timer = setTimeout(callback, milliseconds)
  return () => clearTimeout(timer)
}

/** A list whose entries leave by themselves. Give `sweepAfter` for ones that fade, and so may leave late. */
export function useTransients<Entry>(
  lifetimeMs: number,
  later = onTime,
): [Accessor<readonly Entry[]>, (entry: Entry) => void] {
  const [entries, setEntries] = createSignal<readonly Entry[]>([])
  const leaving = new Set<() => void>()
  onCleanup(() => leaving.forEach((callOff) => callOff()))
  function add(entry: Entry): void {
    setEntries((all) => [...all, entry])
    const callOff = later(lifetimeMs, () => {
      leaving.delete(callOff)
      setEntries((all) => all.filter((other) => other !== entry))
    })
    leaving.add(callOff)
  }
  return [entries, add]
}
