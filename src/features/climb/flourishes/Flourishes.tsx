import { createSignal, type JSX, onCleanup, onMount } from 'solid-js'
import type { BattleEvent, BattleView, Relic } from '../../../engine/climb'
import { useCatalogue } from '../../../ui/kit/context'
import { callOutRelics } from '../battle/Callouts'
import { useStage } from '../battle/stage'
import type { FlourishProps } from '../context/flourishes'
import { ARRIVAL_MS, fireRelic } from '../hud/firing'
import { createDirector, type Cue, isBlowOf } from './director'
import { measure } from './measure'
import { prepare } from './perform'
import { HIT } from './timing'

export { fetchPictures } from './pictures'

/** Rules that bite together are shown one after another. */
const RULE_GAP_MS = 260

/** Plays the effect of each rare card, and of each relic that works without a trigger. */
export function Flourishes(props: FlourishProps): JSX.Element {
  const catalogue = useCatalogue()
  const stage = useStage()
  const director = createDirector(catalogue)
  const [layer, setLayer] = createSignal<HTMLElement>()
  const relics = (): Relic[] =>
    props.items
      .map((id) => catalogue.items.get(id))
      .filter((item) => item.kind === 'relic')
      .filter(({ modifiers, enchants }) => modifiers ?? enchants)

  /** The last rare card's effect, which is kept in step with its blow. */
  let leading: { readonly id: string; readonly animations: readonly Animation[] } | undefined

  function land(animations: readonly Animation[]): void {
    for (const each of animations) each.currentTime = Math.max(Number(each.currentTime), HIT * stage.pace())
  }

  function show(cues: readonly Cue[]): void {
    const [pace, over] = [stage.pace(), layer()]
    const staged = cues
      .filter((cue) => cue.kind !== 'number')
      .flatMap((cue) =>
        over && pace > 0 ? [{ ...cue, play: prepare(over, cue.id, measure(over, cue.target)) }] : [],
      )
    for (const [turn, { kind, id, landed, play }] of staged.entries()) {
      const animations = play(pace, kind === 'rule' ? turn * RULE_GAP_MS : 0)
      if (landed) land(animations)
      if (kind === 'rare') leading = { id, animations }
    }
    const fired = cues.filter(({ kind }) => kind !== 'rare')
    for (const cue of fired) fireRelic(cue.id, () => (cue.kind === 'number' ? cue.place : null), pace)
    // A number is named only when nothing else can show it.
    callOutRelics(fired.filter(({ kind }) => kind === 'rule' || pace === 0).map(({ id }) => id))
  }

  // Measuring waits for the next frame, which has to lay the page out anyway.
  let unseen: { readonly view: BattleView; readonly events: BattleEvent[] } | undefined
  let frame = 0
  onCleanup(() => cancelAnimationFrame(frame))

  function catchUp(): void {
    if (unseen)
      show(director.follow({ ...unseen, coming: props.coming, relics: relics(), plays: props.plays }))
    unseen = undefined
  }

  stage.onShown((event) => {
    if (document.hidden) return
    if (leading && isBlowOf(leading.id, event)) {
      land(leading.animations)
      leading = undefined
    }
    if (unseen === undefined) frame = requestAnimationFrame(catchUp)
    // The page hears of an event before its view moves on.
    unseen ??= { view: props.shown, events: [] }
    unseen.events.push(event)
  })

  onMount(() => {
    if (!props.opening) return
    const timer = setTimeout(() => show(director.open(props.shown, relics())), ARRIVAL_MS)
    onCleanup(() => clearTimeout(timer))
  })

  return <div ref={setLayer} class="flourishes" />
}
