import { createEffect, createMemo, createSignal, For, type JSX, on, onCleanup, onMount } from 'solid-js'
import { listen } from '../../../ui/input/events'
import { mayFlash } from '../../../ui/kit/motion'
import { greatMover, isGod } from '../context/great-moves'
import { useStage } from '../battle/stage'
import type { SpectacleProps } from '../context/gods'
import { pictureUrl } from './pictures'
import { glory, motionOf, type Piece, type Point, rain, type Room, spray } from './pieces'
import { HIT, signatureOf } from './signatures'
import { STAGING } from './staging'
import './Spectacle.css'

/** The room comes out of the dark, then the god comes, and then the herald gives its name. */
const ENTRANCE_MS = { room: 1500, godAt: 350, god: 1100, arrival: 1150 } as const

const ENTRIES = {
  rises: { translate: ['0 75%', '0 0'], opacity: [0, 1, 1, 1] },
  descends: { translate: ['0 -95%', '0 0'], opacity: [0, 1, 1, 1] },
  looms: { scale: [0.45, 1], translate: ['0 -22%', '0 0'], opacity: [0, 0.6, 1] },
}

/** What a god does to the whole room: its entrance, its signature attack, its phases and its release. Any input ends them. */
export function Spectacle(props: SpectacleProps): JSX.Element {
  const stage = useStage()
  const [layer, setLayer] = createSignal<HTMLElement>()
  const [pieces, setPieces] = createSignal<readonly Piece[]>([])
  const running = new Set<Animation>()
  const find = (selector: string): Element | undefined =>
    layer()?.closest('.battle')?.querySelector(selector) ?? undefined

  function measure(unit = `[data-enemy=${props.god}]`): Room {
    const { left, top, width, height } = layer()?.getBoundingClientRect() ?? new DOMRect()
    const middleOf = (selector: string): Point => {
      const box = find(`${selector} .unit-body`)?.getBoundingClientRect() ?? new DOMRect()
      return [box.left + box.width / 2 - left, box.top + box.height / 2 - top]
    }
    return {
      god: middleOf(unit),
      hero: middleOf('.unit[data-hero]'),
      width,
      unit: Math.min(height * 0.4, width * 0.56),
    }
  }

  function play(
    element: Element | undefined,
    keyframes: Keyframe[] | PropertyIndexedKeyframes,
    duration: number,
    delay = 0,
    options: KeyframeEffectOptions = {},
  ): Animation | undefined {
    const animation = element?.animate(keyframes, {
      ...options,
      duration: duration * stage.pace(),
      delay: delay * stage.pace(),
    })
    if (animation) running.add(animation)
    animation?.addEventListener('finish', () => running.delete(animation))
    return animation
  }

  function cast(more: readonly Piece[]): void {
    setPieces([...pieces(), ...more.filter(({ sprite }) => sprite !== 'glory' || mayFlash())])
  }

  function hurry(): void {
    running.forEach((animation) => animation.finish())
  }
  for (const type of ['pointerdown', 'keydown'] as const) listen(type, hurry, { capture: true })
  onCleanup(hurry)

  function enter(room: Room): void {
    const { entry, fleck } = STAGING[props.god]
    const eased = { easing: 'cubic-bezier(0.2, 0.6, 0.3, 1)', fill: 'backwards' } as const
    play(find('.arena-shade'), { opacity: [1, 0] }, ENTRANCE_MS.room, 0, eased)
    play(find('.arena:not([data-unseen])'), { scale: [1.18, 1] }, ENTRANCE_MS.room, 0, eased)
    play(find(`[data-enemy=${props.god}] .figure`), ENTRIES[entry], ENTRANCE_MS.god, ENTRANCE_MS.godAt, eased)
    cast([
      glory(room.god, room.unit * 3.2, ENTRANCE_MS.arrival),
      ...spray(fleck, room.god, room.unit * 1.7, ENTRANCE_MS.arrival, 14),
    ])
  }

  onMount(() => {
    if (stage.pace() === 0) return
    const room = measure()
    // An attack is over too soon to wait for its pictures.
    for (const { sprite } of signatureOf(props.god, room))
      new Image().src = pictureUrl('sprites', sprite) ?? ''
    if (props.entering) enter(room)
  })

  const attacker = createMemo(() => greatMover(props.shown, props.coming)?.id)
  createEffect(
    on(attacker, (unit) => {
      const god = props.shown.enemies.find(({ id }) => id === unit)?.enemy
      if (unit === undefined || god === undefined || !isGod(god) || stage.pace() === 0) return
      cast(signatureOf(god, measure(`[data-unit="${unit}"]`)))
      if (mayFlash()) play(find('.arena-shade'), { opacity: [0, 0.6, 0.6, 0] }, HIT + 600)
    }),
  )

  stage.onShown((event) => {
    if ((event.type !== 'phase-began' && event.type !== 'died') || stage.pace() === 0) return
    if (props.shown.enemies.find(({ id }) => id === event.unit)?.enemy !== props.god) return
    const room = measure()
    cast(
      event.type === 'died'
        ? [glory(room.god, room.unit * 5, 0), ...spray('pane', room.god, room.unit * 2, 0, 18)]
        : [
            glory(room.god, room.unit * 3.6, 0),
            ...rain('pane', room, 9),
            ...rain(STAGING[props.god].fleck, room, 12),
          ],
    )
  })

  function Flying(own: { readonly piece: Piece }): JSX.Element {
    const [image, setImage] = createSignal<HTMLElement>()
    onMount(() => {
      const { piece } = own
      const { keyframes, duration, delay } = motionOf(piece)
      play(image(), keyframes, duration, delay)?.addEventListener('finish', () =>
        setPieces((all) => all.filter((other) => other !== piece)),
      )
    })
    return (
      <img
        ref={setImage}
        src={pictureUrl('sprites', own.piece.sprite)}
        alt=""
        data-fx={own.piece.sprite}
        style={{ width: `${own.piece.width}px` }}
      />
    )
  }

  return (
    <div ref={setLayer} class="spectacle">
      <For each={pieces()}>{(piece) => <Flying piece={piece} />}</For>
    </div>
  )
}
