import { createEffect, createMemo, createSignal, For, on, onCleanup, onMount, type JSX } from 'solid-js'
import { stepFrom } from './steps'
import './Shelf.css'

/** In rows, above and below the viewport. */
const MARGIN = 0.25

/** For an entry's button. The shelf is one stop for Tab, and the arrows move within it. */
export interface Seat {
  readonly tabindex: number
  readonly 'aria-current': boolean
}

interface ShelfProps<Entry> {
  readonly label: string
  /** Distinct objects. An entry keeps its DOM node for as long as it stays near the viewport. */
  readonly entries: readonly Entry[]
  readonly selected: Entry | null
  readonly selectable: (entry: Entry) => boolean
  readonly onSelect: (entry: Entry) => void
  readonly children: (entry: Entry, seat: Seat) => JSX.Element
}

/** A grid that renders only the rows in view. CSS sizes its cells, by `--cell-width` and `--cell-height`. */
export function Shelf<Entry>(props: ShelfProps<Entry>): JSX.Element {
  const [scroller, setScroller] = createSignal<HTMLElement>()
  const [gauge, setGauge] = createSignal<HTMLElement>()
  const [room, setRoom] = createSignal({ columns: 1, rowHeight: 0, height: 0 })
  const [scrolled, setScrolled] = createSignal(0)
  const columns = createMemo(() => room().columns)
  const entries = createMemo(() => props.entries)
  const places = createMemo(() => new Map(entries().map((entry, index) => [entry, index])))
  const selectedAt = (): number => (props.selected === null ? -1 : (places().get(props.selected) ?? -1))

  const rendered = createMemo(() => {
    const { rowHeight, height } = room()
    if (rowHeight === 0) return []
    const from = Math.max(0, Math.floor(scrolled() / rowHeight - MARGIN)) * columns()
    const to = Math.ceil((scrolled() + height) / rowHeight + MARGIN) * columns()
    const near = entries().slice(from, to)
    // The selected entry stays wherever it is, or scrolling would take the focus away with it.
    const at = selectedAt()
    if (props.selected === null || at === -1 || (at >= from && at < to)) return near
    return at < from ? [props.selected, ...near] : [...near, props.selected]
  })

  onMount(() => {
    const [element, cell] = [scroller(), gauge()]
    if (element === undefined || cell === undefined) return
    const measure = (): void => {
      const { width, height: rowHeight } = cell.getBoundingClientRect()
      const fitting = width === 0 ? 1 : Math.floor((element.clientWidth + 1) / width)
      setRoom({ columns: Math.max(1, fitting), rowHeight, height: element.clientHeight })
    }
    const observer = new ResizeObserver(measure)
    observer.observe(element)
    observer.observe(cell)
    measure()
    onCleanup(() => observer.disconnect())
  })

  createEffect(
    on(
      entries,
      () => {
        if (scrolled() > 0) scroller()?.scrollTo(0, 0)
        setScrolled(0)
      },
      { defer: true },
    ),
  )

  function move(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const page = Math.max(1, Math.floor(room().height / room().rowHeight))
    const to = stepFrom(selectedAt(), event.key, entries().map(props.selectable), columns(), page)
    const entry = to === null ? undefined : entries()[to]
    if (entry === undefined) return
    event.preventDefault()
    props.onSelect(entry)
    const button = scroller()?.querySelector<HTMLElement>('[aria-current=true]')
    button?.focus({ preventScroll: true })
    button?.closest('li')?.scrollIntoView({ block: 'nearest' })
  }

  return (
    <div
      ref={setScroller}
      class="shelf"
      role="group"
      aria-label={props.label}
      tabindex={props.selected === null ? 0 : -1}
      onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
      on:keydown={move}
    >
      <i ref={setGauge} class="shelf-gauge" />
      <ul style={{ '--columns': columns(), '--rows': Math.ceil(entries().length / columns()) }}>
        <For each={rendered()}>
          {(entry) => {
            const at = createMemo(() => places().get(entry) ?? 0)
            const selected = createMemo(() => entry === props.selected)
            const seat: Seat = {
              get tabindex() {
                return selected() ? 0 : -1
              },
              get 'aria-current'() {
                return selected()
              },
            }
            return (
              <li
                aria-posinset={at() + 1}
                aria-setsize={entries().length}
                style={{
                  left: `${(100 * (at() % columns())) / columns()}%`,
                  top: `calc(${Math.floor(at() / columns())} * var(--cell-height))`,
                }}
              >
                {props.children(entry, seat)}
              </li>
            )
          }}
        </For>
      </ul>
    </div>
  )
}
