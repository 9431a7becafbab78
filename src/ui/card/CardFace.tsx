import { createMemo, createSignal, type JSX, Show } from 'solid-js'
import { type FaceCard, writtenCost } from '../../text/shared/face'
import { labelOf } from '../../text/shared/labels'
import { Image } from '../art/Picture'
import { artUrl } from '../art/catalogue'
import { flag, useSize } from '../kit/dom'
import { Spans } from './Spans'
import { Stats } from './Stats'
import { textClass, type TextSlot } from './fitter'
import { gridOf, FACE, type Rect, scaleToFit, SLOTS } from './slots'
import { rulesSpansOf, type Span } from './spans'
import { setName, setRules, setText, type Setting, type Strip } from './strip'
import './CardFace.css'
import './CardSigns.css'

const GRIDS = { Common: gridOf(SLOTS.Common), Uncommon: gridOf(SLOTS.Uncommon), Rare: gridOf(SLOTS.Rare) }

interface CardFaceProps {
  readonly card: FaceCard
  /** Where pictures come from, if not from the game's own. */
  readonly art?: typeof artUrl
  /** The part that shows in a hand, within which the name and rules are set. */
  readonly strip?: Strip
  /** A word on a tab above the rules. */
  readonly tab?: string
  /** In a hand: how many times `--tilt` it is turned. It is painted so, which keeps its text sharp. */
  readonly lean?: number
}

/** What the rules' padding and the overflow mark take of their height. */
const MARK_ROOM = 22

/** Moves a slot's box from its own rectangle to the one in which its text is set. */
function marginsOf(whole: Rect, { x, y, width, height }: Rect, plated = false): string {
  const right = plated ? whole.x + whole.width - x - width : 0
  const margins = [whole.y + whole.height - y - height, right, y - whole.y, x - whole.x]
  return margins.map((length) => `${length}px`).join(' ')
}

interface SlotProps {
  readonly card: FaceCard
  readonly slot: TextSlot
  readonly spans: readonly Span[]
  readonly strip?: Strip
  readonly setting?: Setting
}

function Slot(props: SlotProps): JSX.Element {
  const whole = (): Rect => SLOTS[props.card.rarity][props.slot]
  const fit = createMemo(() => props.setting ?? setText(props.slot, whole(), props.spans, props.strip))
  const wholeLines = (): number => Math.floor((fit().rect.height - MARK_ROOM) / fit().size)
  return (
    <span
      class={`slot slot-${props.slot}`}
      classList={{ plated: fit().plated }}
      data-slot={props.slot}
      data-overflow={flag(fit().overflows)}
      style={{
        'grid-area': GRIDS[props.card.rarity].areas[props.slot],
        'font-size': `${fit().size}px`,
        margin: marginsOf(whole(), fit().rect, fit().plated),
        '--strip': `${fit().rect.width}px`,
        '--lines': fit().overflows ? wholeLines() : undefined,
      }}
    >
      <span class={textClass(props.slot, fit().spacing)}>
        <Spans spans={props.spans} />
      </span>
      <Show when={fit().overflows && props.slot === 'rules'}>
        <span class="face-more" data-overflow-mark title="Inspect to read the rest">
          …
        </span>
      </Show>
    </span>
  )
}

/** The part of a transform that turns a face about the middle of its foot. */
function leaning(lean = 0): string {
  const foot = FACE.height / 2
  return lean === 0
    ? ''
    : ` translateY(${foot}px) rotate(calc(${lean} * var(--tilt, 0deg))) translateY(${-foot}px)`
}

const plain = (text: string): Span[] => [{ text, mark: null }]

function costSpans(card: FaceCard): Span[] {
  const { cost, printedCost } = card
  const text = writtenCost(card)
  if (text === null) return []
  return [{ text, mark: cost === printedCost ? null : cost > printedCost ? 'raised' : 'lowered' }]
}

/** Renders a resolved card, centred in whatever box it is given. It owns no game action. */
export function CardFace(props: CardFaceProps): JSX.Element {
  const [box, setBox] = createSignal<HTMLElement>()
  const size = useSize(box)
  const grid = createMemo(() => GRIDS[props.card.rarity])
  const rarity = (): string => props.card.rarity.toLowerCase()
  const rules = createMemo(() => rulesSpansOf(props.card))
  const name = createMemo(() => plain(props.card.name))
  const nameSet = createMemo(() => setName(SLOTS[props.card.rarity].name, name(), props.strip))
  const rulesSet = createMemo(() =>
    setRules(SLOTS[props.card.rarity].rules, rules(), props.strip, props.tab !== undefined),
  )
  const source: typeof artUrl = (kind, id) => (props.art ?? artUrl)(kind, id)
  return (
    <span ref={setBox} class="face-box">
      <span
        class="face"
        classList={{
          upgraded: props.card.upgraded,
          'signs-in-row': nameSet().plated ?? rulesSet().plated,
          'signs-on-top': nameSet().plated,
        }}
        data-face
        data-rarity={rarity()}
        data-upgraded={flag(props.card.upgraded)}
        style={{
          'grid-template': grid().template,
          transform: `scale(${scaleToFit(size())})${leaning(props.lean)}`,
        }}
      >
        <Image
          class="face-frame"
          src={source('frames', rarity())}
          fallback={<span class="face-frame" data-plain />}
        />
        <Slot card={props.card} slot="cost" spans={costSpans(props.card)} />
        <Slot card={props.card} slot="name" spans={name()} setting={nameSet()} />
        <span class="slot slot-upgrade" data-slot="upgrade" style={{ 'grid-area': grid().areas.upgrade }}>
          {props.card.upgraded ? '+' : ''}
        </span>
        <span class="slot slot-art" data-slot="art" style={{ 'grid-area': grid().areas.art }}>
          <Image src={source('cards', props.card.id)} />
        </span>
        <Slot card={props.card} slot="type" spans={plain(labelOf(props.card.type))} strip={props.strip} />
        <Slot card={props.card} slot="rules" spans={rules()} setting={rulesSet()} />
        <Show when={props.tab}>
          <span
            class="face-tab"
            data-tab={props.tab}
            style={{ top: `${FACE.height - rulesSet().rect.y - rulesSet().rect.height}px` }}
          />
        </Show>
        <Slot card={props.card} slot="target" spans={plain(labelOf(props.card.target))} />
        <span class={`face-sign sign-${props.card.type.toLowerCase()}`} />
        <Show when={props.card.enchantment}>
          {(seal) => (
            <span class="face-seal" data-enchantment={seal().term}>
              <Image src={source('icons', `enchantment-${seal().term}`)} />
            </span>
          )}
        </Show>
        <Stats card={props.card} />
        <Show when={props.card.rarity === 'Rare'}>
          <span class="sheen">
            <i />
          </span>
        </Show>
      </span>
    </span>
  )
}
