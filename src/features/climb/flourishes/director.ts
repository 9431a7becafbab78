import {
  advanceView,
  type BattleEvent,
  type BattleView,
  type Catalogue,
  HERO_ID,
  type Relic,
  type UnitId,
} from '../../../engine/climb'
import { cardPlayed, type Moment, numberBites, ruleBites, showsAtOpening } from './bites'

export type Cue = Readonly<
  /** `landed` says that its blow is already on show, so there is no time to lead up to it. */
  | { kind: 'rare' | 'rule'; id: string; target?: UnitId; landed: boolean }
  /** A relic fires plainly, at this selector. */
  | { kind: 'number'; id: string; place: string }
>

/** What the playback has shown since the last frame. */
export interface Stretch {
  /** The table before these events. */
  readonly view: BattleView
  readonly events: readonly BattleEvent[]
  readonly coming: readonly BattleEvent[]
  readonly relics: readonly Relic[]
  readonly plays: number
}

export interface Director {
  readonly open: (view: BattleView, relics: readonly Relic[]) => Cue[]
  readonly follow: (stretch: Stretch) => Cue[]
}

const enemyOf = (event: BattleEvent | undefined): UnitId | undefined =>
  event && 'unit' in event && event.unit !== HERO_ID ? event.unit : undefined

const isDoneBy = (card: string, event: BattleEvent | undefined): boolean =>
  event !== undefined &&
  'cause' in event &&
  event.cause.kind === 'card' &&
  event.cause.id === card &&
  event.unit !== HERO_ID

export const isBlowOf = (card: string, event: BattleEvent | undefined): boolean =>
  event?.type === 'damaged' && isDoneBy(card, event)

/** Says which effects a battle's playback calls for. A relic's rule, or its number, is shown once a round. */
export function createDirector(catalogue: Catalogue): Director {
  /** The rare card that has been played, and is not yet shown. */
  let rare: string | undefined
  const spent = new Set<string>()

  function isFresh({ kind, id }: Cue, round: number): boolean {
    const key = `${round} ${kind} ${id}`
    return !spent.has(key) && Boolean(spent.add(key))
  }

  function relicCues(relics: readonly Relic[], moment: Moment, landed: boolean): Cue[] {
    const { event, view } = moment
    const cues = relics.flatMap((relic): Cue[] => {
      const { id } = relic
      if (ruleBites(relic, moment)) return [{ kind: 'rule', id, target: enemyOf(event), landed }]
      const place = numberBites(relic, moment)
      return place === undefined ? [] : [{ kind: 'number', id, place }]
    })
    return cues.filter((cue) => isFresh(cue, event.type === 'round-began' ? event.round : view.round))
  }

  /** An Attack waits for its wind-up, which may come after a choice or a wound. */
  function rareCue(
    id: string,
    since: readonly BattleEvent[],
    coming: readonly BattleEvent[],
  ): Cue | undefined {
    const landed = since.some((event) => isBlowOf(id, event))
    const over = since.some((event) => event.type === 'card-moved' && event.from === 'playing')
    if (catalogue.cards.get(id).type === 'Attack' && !landed && !over && !isBlowOf(id, coming[0]))
      return undefined
    return {
      kind: 'rare',
      id,
      target: enemyOf([...since, ...coming].find((event) => isDoneBy(id, event))),
      landed,
    }
  }

  return {
    open(view, relics) {
      const rules = relics.filter(showsAtOpening).map(({ id }): Cue => ({ kind: 'rule', id, landed: false }))
      const event = { type: 'round-began', round: view.round } as const
      const numbers = relicCues(relics, { catalogue, event, view, plays: 0 }, false)
      return [...rules, ...numbers.filter(({ kind }) => kind === 'number')]
    },

    follow({ view: before, events, coming, relics, plays }) {
      const cues: Cue[] = []
      let [view, playedAt] = [before, 0]
      for (const [at, event] of events.entries()) {
        const card = cardPlayed(event)?.card
        if (card !== undefined)
          [rare, playedAt] = [catalogue.cards.get(card).rarity === 'Rare' ? card : undefined, at]
        if (relics.length === 0) continue
        cues.push(
          ...relicCues(
            relics,
            { catalogue, event, view, plays },
            event.type === 'damaged' && event.source !== null,
          ),
        )
        view = advanceView(view, event)
      }
      // The hero is winding up for this one, which is the time to start.
      const [next] = coming
      if (next?.type === 'damaged' && next.source === HERO_ID)
        cues.push(...relicCues(relics, { catalogue, event: next, view, plays }, false))
      const cue = rare === undefined ? undefined : rareCue(rare, events.slice(playedAt), coming)
      if (cue === undefined) return cues
      rare = undefined
      return [...cues, cue]
    },
  }
}
