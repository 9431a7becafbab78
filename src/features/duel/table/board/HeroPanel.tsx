import { createMemo, createSignal, For, Index, type JSX, Show, untrack } from 'solid-js'
import {
  findHero,
  HERO_HEALTH,
  type HeroPlace,
  type PlayerView,
  ruleOf,
  samePlace,
} from '../../../../engine/duel'
import { describeRule } from '../../../../text/duel/sides'
import { plainText } from '../../../../text/shared/phrase'
import { useCatalogue } from '../../../../ui/kit/context'
import { counted } from '../../../../text/shared/words'
import { Icon, Picture } from '../../../../ui/art/Picture'
import { Count } from '../../../../ui/kit/Count'
import { tip } from '../../../../ui/kit/Tooltip'
import { flag } from '../../../../ui/kit/dom'
import { mayShake, useAnimate } from '../../../../ui/kit/motion'
import { BLOW_TIMING } from '../../../../ui/table/timing'
import { Impacts } from './Impacts'
import { explainVow, VowCount } from './Vow'
import { keyOf, type TargetProps } from './places'
import './HeroCounts.css'
import './HeroPanel.css'

const SPARE = 'It pays for what mana cannot, and never comes back.'

interface HeroPanelProps extends TargetProps {
  readonly at: HeroPlace
  readonly name: string
  readonly figure: string
  readonly player: PlayerView
  readonly active: boolean
}

export function HeroPanel(props: HeroPanelProps): JSX.Element {
  const { duel } = useCatalogue()
  const animate = useAnimate()
  const [panel, setPanel] = createSignal<HTMLElement>()
  const [pose, setPose] = createSignal<HTMLElement>()
  const onShown = untrack(() => props.onShown)
  onShown((event) => {
    const { shake, settle, nudge } = BLOW_TIMING
    if ((event.type === 'played' || event.type === 'invoked') && event.side === props.at.side)
      animate(
        pose(),
        { transform: ['none', 'translateX(7%) rotate(4deg)', 'none'] },
        { duration: nudge + settle },
      )
    if (event.type !== 'damaged' || !samePlace(event.at, props.at)) return
    animate(pose(), { transform: ['translateX(-9%) rotate(-8deg)', 'none'] }, { duration: shake + settle })
    const transform = [0, -0.5, 0.4, -0.3, 0.15, 0].map((rem) => `translateX(${rem}rem)`)
    if (mayShake()) animate(panel(), { transform }, { duration: shake })
  })
  const mana = (): string => `${props.player.mana} of ${props.player.maxMana} mana`
  const deck = (): string =>
    props.player.deckSize > 0
      ? `${counted(props.player.deckSize, 'card')} in the deck`
      : `No cards in the deck: the next draw deals ${props.player.fatigue + 1}`
  const hand = (): string => `${counted(props.player.hand.length, 'card')} in hand`
  const spare = (): string => (props.player.spare > 0 ? `, and ${props.player.spare} spare` : '')
  const vow = createMemo(() => findHero(duel, props.player.hero ?? '')?.vow)
  // The rival's rule is written out above the lanes.
  const boons = untrack(() => (props.own ? props.player.rules : [])).map((id) => {
    const rule = ruleOf(duel, id)
    return { id, name: rule.name, text: plainText(describeRule(duel, rule)) }
  })

  function standing(): string {
    const sworn = vow()
    return [
      `${props.player.hp} health. ${mana()}${spare()}. ${hand()}. ${deck()}.`,
      ...(sworn ? [explainVow({ vow: sworn, count: props.player.vow, own: props.own })] : []),
      ...boons.map(({ name, text }) => `${name}: ${text}`),
    ].join('\n')
  }
  return (
    <button
      ref={setPanel}
      type="button"
      class="duellist"
      data-hero={props.figure}
      data-side={props.own ? 'own' : 'rival'}
      data-hp={props.player.hp}
      data-fallen={flag(props.player.hp <= 0)}
      data-target={keyOf(props.at)}
      data-active={flag(props.active)}
      data-targetable={flag(props.targetable)}
      data-aimed={flag(props.targetable && props.aimed)}
      aria-label={`${props.own ? 'You' : props.name}: ${standing()}`}
      {...(props.aiming ? {} : tip(props.name, standing()))}
      onPointerEnter={() => props.onAim(true)}
      onPointerLeave={() => props.onAim(false)}
      onFocus={() => props.onAim(true)}
      onBlur={() => props.onAim(false)}
      onClick={() => props.onDrop()}
    >
      <span class="duellist-stand">
        <Picture kind="ornaments" id="halo" class="duellist-halo" />
        <span ref={setPose} class="duellist-pose">
          <Picture kind="figures" id={props.figure} />
        </span>
      </span>
      <strong>{props.name}</strong>
      <span
        class="duellist-health"
        style={{ '--share': Math.max(0, props.player.hp) / HERO_HEALTH }}
        {...tip('Health', `A hero starts with ${HERO_HEALTH}, and cannot heal past it.`)}
      >
        <span>
          <Icon id="health" />
          <Count value={props.player.hp} />
        </span>
      </span>
      <span class="duellist-mana" {...tip('Mana', `${mana()}. It grows by 1 each turn, and is refilled.`)}>
        <Icon id="mana" />
        {props.player.mana}/{props.player.maxMana}
        <span class="duellist-gems">
          <Index each={Array(props.player.maxMana)}>
            {(_, index) => <i data-spent={flag(index >= props.player.mana)} />}
          </Index>
        </span>
        <Show when={props.player.spare > 0}>
          <span class="duellist-spare" data-spare={props.player.spare} {...tip('Spare mana', SPARE)}>
            <Icon id="duel-spare" />
            <Count value={props.player.spare} />
          </span>
        </Show>
      </span>
      <span class="duellist-cards">
        <span data-undrawn={props.player.deckSize} {...tip('Deck', `${deck()}.`)}>
          <Icon id={props.player.deckSize > 0 ? 'draw' : 'skull'} />
          {props.player.deckSize > 0 ? props.player.deckSize : `−${props.player.fatigue + 1}`}
        </span>
        <Show when={!props.own}>
          <span {...tip('Hand', `${hand()}.`)}>
            <span class="duellist-hand">
              <Index
                each={props.player.hand}
                fallback={<Picture kind="frames" id="back" class="duellist-no-card" />}
              >
                {() => <Picture kind="frames" id="back" />}
              </Index>
            </span>
            {props.player.hand.length}
          </span>
        </Show>
        <span class="duellist-boons">
          <For each={boons}>
            {({ id, name, text }) => (
              <span data-rule={id} {...tip(`Your boon: ${name}`, text)}>
                <Icon id="duel-boon" />
                <span>{name}</span>
              </span>
            )}
          </For>
        </span>
      </span>
      <Show when={vow()}>
        {(sworn) => <VowCount vow={sworn()} count={props.player.vow} own={props.own} />}
      </Show>
      <Impacts at={props.at} onShown={props.onShown} />
    </button>
  )
}
