import { createMemo, createSignal, For, type JSX, Show, untrack } from 'solid-js'
import { type EnemyView, HERO_ID, onTable, type UnitId, type UnitView } from '../../../engine/climb'
import { foeName } from '../../../text/climb/narrate-battle'
import { useAside } from '../../../ui/kit/aside'
import { useCatalogue } from '../../../ui/kit/context'
import { flag } from '../../../ui/kit/dom'
import { useGod } from '../context/gods'
import { strikesHard } from '../figures/menace'
import { type Intent, intentOf } from '../hud/intent'
import { ChainCount } from './ChainCount'
import { Edicts, type Notice } from './Edicts'
import { fetchPuppets } from './Figure'
import { Firings } from './Firings'
import { Herald } from './Herald'
import { Tremors } from './Tremors'
import { Unit } from './Unit'
import { WheelGauge } from './WheelGauge'
import type { BattleInput } from './input'
import type { BattleSnapshot } from './machine'
import { type Mark, playMarks } from './marks'
import { previewsOf, spokePreviewsOf } from './preview'

interface FieldProps {
  readonly state: BattleSnapshot
  readonly input: BattleInput
  readonly stake: readonly Mark[]
  readonly notice: Notice | null
  readonly withWheel: boolean
}

/** The hero and the enemies, with all that happens to them. */
export function Field(props: FieldProps): JSX.Element {
  const catalogue = useCatalogue()
  const [field, setField] = createSignal<HTMLElement>()
  const run = createMemo(() => props.state.context.run)
  const shown = createMemo(() => props.state.context.shown)
  const held = createMemo(() => props.state.context.held)
  const outlook = createMemo(() => props.state.context.outlook)
  const moved = createMemo(() => props.state.context.moved)
  const ready = createMemo(() => props.state.hasTag('ready'))
  const aimed = createMemo(() => (props.input.aimed() === null ? null : Number(props.input.aimed())))
  const enemies = createMemo(() => onTable(shown().enemies))
  const decided = createMemo(() => {
    const { lastBlow, pending } = props.state.context
    return shown().result !== null || (lastBlow !== null && !pending.includes(lastBlow))
  })
  const reeling = createMemo(() => {
    const [next] = props.state.context.pending
    return next?.type === 'died' ? next.unit : null
  })
  const previews = createMemo(() => {
    const holding = held()
    return holding && previewsOf(catalogue, run(), holding, aimed())
  })

  const spokePreviews = createMemo(() => {
    const holding = held()
    return holding && ready() ? spokePreviewsOf(catalogue, run(), holding, aimed()) : undefined
  })
  const plays = createMemo(() => playMarks(catalogue, shown().hero, run().scene.battle.plays))
  const opening = untrack(run).scene.battle
  const boss = opening.enemies.find(({ enemy }) => catalogue.enemies.get(enemy).tier === 'boss')
  // A replay may have jumped here, so it has no entrance.
  const entering = opening.round === 1 && opening.plays === 0 && useAside() !== 'watching' ? boss : undefined
  const god = useGod(() => run())

  fetchPuppets()

  function intentFor({ id, enemy, hp, statuses }: EnemyView): Intent | undefined {
    const forecast = outlook().intents.find(({ unit }) => unit === id)
    const due = hp > 0 && !decided() && !moved().includes(id)
    return forecast && due ? intentOf(catalogue, enemy, forecast, Boolean(statuses.stilled)) : undefined
  }

  /** While input is taken, what the playback has yet to show is already true. */
  function finalHealth(id: UnitId): number | undefined {
    const { hero, enemies } = run().scene.battle
    return ready() ? [hero, ...enemies].find((unit) => unit.id === id)?.hp : undefined
  }

  function Combatant(own: { readonly unit: UnitView | EnemyView }): JSX.Element {
    const unit = createMemo(() => own.unit)
    const { id } = untrack(unit)

    const intent = createMemo(() => ('enemy' in own.unit ? intentFor(own.unit) : undefined))
    const menacing = createMemo(
      () =>
        intent() !== undefined &&
        outlook().intents.some((each) => each.unit === id && strikesHard(each, shown().hero)),
    )
    const name = createMemo(() => ('enemy' in own.unit ? foeName(catalogue, shown().enemies, own.unit) : ''))
    const delayed = createMemo(() => shown().delayed)
    return (
      <Unit
        unit={unit()}
        hero={'enemy' in unit() ? undefined : run().hero}
        name={name()}
        beyond={opening.setting.beyond}
        hp={finalHealth(id) ?? unit().hp}
        delayed={delayed()}
        otherMarks={id === HERO_ID ? [...plays(), ...props.stake] : undefined}
        reeling={reeling() === id}
        intent={intent()}
        menacing={menacing()}
        table={id === HERO_ID ? { ...shown(), tally: run().scene.battle.tally } : undefined}
        preview={previews()?.get(id)}
        targetable={props.input.targets().includes(id)}
        aimed={aimed() === id}
        summoned={id > opening.enemies.length}
        onAim={(pointed) => props.input.aimAt(pointed ? String(id) : null)}
        onPick={() => props.input.playOn(String(id))}
      />
    )
  }

  return (
    <>
      <div ref={setField} class="battle-field" data-entrance={flag(entering)}>
        <div class="battle-hero">
          <Combatant unit={shown().hero} />
        </div>
        <div
          class="battle-enemies"
          classList={{ 'with-god': boss !== undefined }}
          data-count={enemies().length}
        >
          <For each={enemies().map(({ id }) => id)}>
            {(id) => (
              <Show when={enemies().find((enemy) => enemy.id === id)}>
                {(enemy) => <Combatant unit={enemy()} />}
              </Show>
            )}
          </For>
        </div>
        <Show when={god()} keyed>
          {({ id, Spectacle }) => (
            <Spectacle
              god={id}
              shown={shown()}
              coming={props.state.context.pending[0]}
              entering={entering !== undefined}
            />
          )}
        </Show>
        <Firings state={props.state} />
      </div>
      <Show when={props.withWheel}>
        <WheelGauge wheel={shown().wheel} hero={shown().hero} previews={spokePreviews()} />
      </Show>
      <Show when={props.notice}>{(notice) => <Edicts notice={notice()} />}</Show>
      <p class="battle-round" data-round={shown().round}>
        Round {shown().round}
      </p>
      <ChainCount
        chain={props.state.context.chain}
        aside={props.withWheel || boss !== undefined || enemies().length > 3}
      />
      <Tremors field={field()} />
      <Herald
        enemies={shown().enemies}
        entering={entering}
        place={catalogue.acts.get(run().act).name}
        onTable={props.notice?.text ?? ''}
      />
    </>
  )
}
