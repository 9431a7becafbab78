import { createEffect, createMemo, createSignal, For, type JSX, on, onCleanup, onMount } from 'solid-js'
import type { EnemyView } from '../../../engine/climb'
import { listen } from '../../../ui/input/events'
import { mayFlash } from '../../../ui/kit/motion'
import { useStage } from '../battle/stage'
import type { SpectacleProps } from '../context/gods'
import { greatMover, isGod } from '../context/great-moves'
import { ENTRANCE, entranceOf, ENTRIES } from './entrances'
import { pictureUrl } from './pictures'
import { motionOf, type Piece, type Point, type Room } from './pieces'
import { HIT, signatureOf } from './signatures'
import { type GodId, STAGING } from './staging'
import { phaseChangeOf, releaseOf } from './undoing'
import './Spectacle.css'

const SIGNATURE_MS = HIT + 600

const urlOf = ({ sprite }: Piece): string | undefined =>
  pictureUrl(isGod(sprite) ? 'freed' : 'sprites', sprite)

/** Its minions may have pushed a god to the edge, but its window must be seen whole. */
function withinView(room: Room): Room {
  const margin = room.unit * 0.55
  return { ...room, god: [Math.max(margin, Math.min(room.width - margin, room.god[0])), room.god[1]] }
}

/** What a god does to the whole room: its entrance, its signature attack, its phases and its release. Any input ends them. */
export function Spectacle(props: SpectacleProps): JSX.Element {
  const stage = useStage()
  const [layer, setLayer] = createSignal<HTMLElement>()
  const [pieces, setPieces] = createSignal<readonly Piece[]>([])
  const running = new Set<Animation>()
  const find = (selector: string): Element | null | undefined =>
    layer()?.closest('.battle')?.querySelector(selector)

  function measure(god: GodId): Room {
    const { left, top, width, height } = layer()?.getBoundingClientRect() ?? new DOMRect()
    const middleOf = (unit: string): Point => {
      const box = find(`${unit} .unit-body`)?.getBoundingClientRect() ?? new DOMRect()
      return [box.left + box.width / 2 - left, box.top + box.height / 2 - top]
    }
    return {
      god: middleOf(`[data-enemy=${god}]`),
      hero: middleOf('.unit[data-hero]'),
      width,
      unit: Math.min(height * 0.4, width * 0.56),
      phase: props.shown.enemies.find(({ enemy }) => enemy === god)?.phase ?? 0,
    }
  }

  function play(
    element: Element | null | undefined,
    keyframes: Keyframe[] | PropertyIndexedKeyframes,
    { duration, delay = 0, ...rest }: EffectTiming & { readonly duration: number },
  ): Animation | undefined {
    const pace = stage.pace()
    const animation = element?.animate(keyframes, { ...rest, duration: duration * pace, delay: delay * pace })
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

  function enter(god: GodId, room: Room): void {
    const { sets, arrives, settles } = ENTRANCE
    const dawning = { duration: ENTRANCE.room, easing: 'ease-out' }
    play(find('.arena-shade'), { opacity: [1, 0] }, dawning)
    play(find('.arena:not([data-unseen])'), { scale: [1.18, 1] }, dawning)
    const during = (delay: number) => ({ delay, duration: settles - delay, fill: 'backwards' }) as const
    play(find(`[data-enemy=${god}] .figure`), ENTRIES[STAGING[god].entry], during(sets))
    for (const sign of ['.intent-place', '.vitals'])
      play(find(`[data-enemy=${god}] ${sign}`), { opacity: [0, 1] }, during(arrives - 200))
    cast(entranceOf(god, room))
  }

  function attack(god: GodId): void {
    const { throws } = STAGING[god]
    const timing = { duration: SIGNATURE_MS }
    cast(signatureOf(god, measure(god)))
    if (mayFlash()) play(find('.arena-shade'), { opacity: [0, 0.6, 0.6, 0] }, timing)
    // Its red glow goes out, and what it throws leaves its hands.
    for (const part of throws ? ['menace', throws] : ['menace'])
      play(
        find(`[data-enemy=${god}] [data-joint=${part}]`),
        { opacity: [1, 0, 0, 1], offset: [0, 0.12, 0.85] },
        timing,
      )
  }

  onMount(() => {
    if (stage.pace() === 0) return
    const room = measure(props.god)
    if (props.entering) enter(props.god, room)
    // These are over too soon to wait for their pictures.
    const later = [signatureOf, releaseOf].flatMap((moment) => moment(props.god, room))
    for (const url of new Set(later.map(urlOf))) new Image().src = url ?? ''
  })

  const attacker = createMemo(() => greatMover(props.shown, props.coming)?.enemy)
  createEffect(on(attacker, (god) => god !== undefined && isGod(god) && stage.pace() > 0 && attack(god)))

  const itself = (): EnemyView | undefined => props.shown.enemies.find(({ enemy }) => enemy === props.god)
  function show(moment: (god: GodId, room: Room) => Piece[]): void {
    if (stage.pace() > 0) cast(moment(props.god, measure(props.god)))
  }
  stage.onShown((event) => event.type === 'phase-began' && event.unit === itself()?.id && show(phaseChangeOf))
  // It begins with the blow, which the playback holds before it shows the death.
  const fallen = createMemo(() => itself()?.hp === 0)
  createEffect(
    on(fallen, (now) => now && show((god, room) => releaseOf(god, withinView(room))), { defer: true }),
  )

  function Flying(own: { readonly piece: Piece }): JSX.Element {
    const [image, setImage] = createSignal<HTMLElement>()
    onMount(() => {
      const { piece } = own
      const { keyframes, ...timing } = motionOf(piece)
      play(image(), keyframes, timing)?.addEventListener('finish', () =>
        setPieces((all) => all.filter((other) => other !== piece)),
      )
    })
    return (
      <img
        ref={setImage}
        src={urlOf(own.piece)}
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
