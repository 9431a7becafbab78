import { createMemo, createSignal, For, Show, untrack, type JSX } from 'solid-js'
import {
  candidatesFor,
  explainRefusal,
  heroLens,
  inTutorial,
  isPrimed,
  onTable,
  pileChosenFrom,
  refusalOf,
  resolveCard,
  termsIn,
  type Choice,
  type EnemyView,
  type InstanceId,
  type UnitView,
} from '../../engine'
import type { BattleActor } from '../../machines/battle'
import { lessonOf, type Lesson } from '../../machines/coach'
import { paced } from '../../machines/playback'
import { commandFor, livingEnemies, type Held } from '../../machines/selection'
import { Icon } from '../art/Picture'
import { useCatalogue, useGame } from '../game'
import { RunScreen } from '../hud/RunScreen'
import { useSnapshot } from '../kit/actor'
import { Button } from '../kit/Button'
import { flag } from '../kit/dom'
import { foeName } from '../narration/battle'
import { DragLayer } from '../table/DragLayer'
import { Hand } from '../table/Hand'
import { byKey } from '../table/input'
import { Banner } from './Banner'
import { BattleLog } from './BattleLog'
import { Chooser } from './Chooser'
import { Coach } from './Coach'
import { EmberGauge, EndTurn, EnergyOrb, PileButton } from './Controls'
import { Flights } from './Flights'
import { Herald } from './Herald'
import { useBattleInput } from './input'
import { intentOf, type Intent } from './intent'
import { previewsOf } from './preview'
import { StageContext, stageOf } from './stage'
import { Tremors } from './Tremors'
import { Unit } from './Unit'
import './BattleScreen.css'
import './portrait.css'
import './short.css'

export function BattleScreen(props: { readonly actor: BattleActor }): JSX.Element {
  const actor = untrack(() => props.actor)
  const catalogue = useCatalogue()
  const game = useGame()
  const state = useSnapshot(actor)
  const input = useBattleInput(actor, state)
  const run = createMemo(() => state().context.run)
  const shown = createMemo(() => state().context.shown)
  const held = createMemo(() => state().context.held)
  const outlook = createMemo(() => state().context.outlook)
  const ready = createMemo(() => state().hasTag('ready'))
  const lens = createMemo(() => heroLens(run().scene.battle))
  const aimed = createMemo(() => (input.aimed() === null ? null : Number(input.aimed())))
  const pick = (picked: Held, event: MouseEvent): void =>
    input.pick(() => actor.send({ type: 'pick', held: picked }), byKey(event))
  const speed = createMemo(() => state().context.speed)
  const stage = stageOf(actor, speed)
  const [field, setField] = createSignal<HTMLElement>()

  const enemies = createMemo(() => onTable(shown().enemies))
  const firstComers = untrack(shown).enemies.length
  const opening = untrack(run).scene.battle
  const entering =
    opening.round === 1 && opening.plays === 0
      ? opening.enemies.find(({ enemy }) => catalogue.enemies.get(enemy).tier === 'boss')
      : undefined
  const playable = createMemo(
    () => shown().piles.hand.filter(({ instance }) => whyNot(instance) === null).length,
  )
  const embers = (): number => shown().hero.statuses.embers ?? 0
  const choice = createMemo(() => (ready() ? run().scene.battle.choice : null))
  const choiceInHand = (): Choice | null => {
    const pending = choice()
    return pending && pileChosenFrom(pending.action) === 'hand' ? pending : null
  }
  // The coach waits for the table to catch up.
  const lesson = createMemo<Lesson | null>(
    (last) => (ready() ? lessonOf({ run: run(), taught: game.state().context.taught }) : last),
    null,
  )

  const previews = createMemo(() => {
    const holding = held()
    return holding && previewsOf(catalogue, run(), holding, aimed())
  })
  const heldCard = createMemo(() => {
    const copy = shown().piles.hand.find(({ instance }) => instance === held()?.instance)
    return copy ? resolveCard(catalogue, copy, lens()) : null
  })

  function hint(): string | null {
    const holding = held()
    if (holding === null || input.drag() !== null) return null
    return input.mustAim()
      ? 'Choose an enemy'
      : `Pick it again to ${holding.kind === 'card' ? 'play' : 'use'} it`
  }

  function whyNot(instance: InstanceId): string | null {
    const command = commandFor(run(), { kind: 'card', instance }, livingEnemies(run().scene.battle)[0])
    const refusal = refusalOf(catalogue, run(), command)
    return refusal && explainRefusal(refusal)
  }

  function primed(instance: InstanceId): string | null {
    const { battle } = run().scene
    const copy = battle.piles.hand.find((card) => card.instance === instance)
    if (!copy || !ready() || battle.choice !== null || !isPrimed(catalogue, battle, copy)) return null
    const terms = termsIn(resolveCard(catalogue, copy).text)
    return terms.find((term) => term === 'Flare' || term === 'Antiphon') ?? 'Bonus'
  }

  function intentFor({ id, enemy, hp }: EnemyView): Intent | undefined {
    const forecast = outlook().intents.find(({ unit }) => unit === id)
    const due = hp > 0 && shown().result === null && !state().context.moved.includes(id)
    return forecast && due ? intentOf(catalogue, enemy, forecast) : undefined
  }

  function Combatant(own: { readonly unit: UnitView | EnemyView }): JSX.Element {
    const id = untrack(() => own.unit.id)
    const intent = createMemo(() => ('enemy' in own.unit ? intentFor(own.unit) : undefined))
    return (
      <Unit
        unit={own.unit}
        hero={'enemy' in own.unit ? undefined : run().hero}
        name={'enemy' in own.unit ? foeName(catalogue, shown().enemies, own.unit) : ''}
        hp={
          (ready()
            ? [run().scene.battle.hero, ...run().scene.battle.enemies].find((unit) => unit.id === id)
            : undefined
          )?.hp ?? own.unit.hp
        }
        delayed={shown().delayed}
        intent={intent()}
        preview={previews()?.get(id)}
        targetable={input.targets().includes(id)}
        aimed={aimed() === id}
        summoned={id > firstComers}

        onAim={(pointed) => input.aimAt(pointed ? String(id) : null)}
        onPick={() => input.playOn(String(id))}
      />
    )
  }

  return (
    <StageContext.Provider value={stage}>
      <RunScreen
        name="battle"
        class="battle"
        backdrop={
          run().scene.engagement.tier === 'temple' ? 'temple' : catalogue.acts.get(run().act).backdrop
        }
        aria-label={`Battle, round ${shown().round}`}
        ready={ready()}
        data-playing={flag(state().hasTag('playing'))}
        data-coached={flag(inTutorial(run()))}
        data-lesson={lesson() ?? undefined}
        data-entrance={flag(entering)}
        style={{ '--pace': paced(1, speed()) }}
        hp={shown().hero.hp}
        itemUse={{
          selected: held()?.instance,
          lens: lens(),
          onPick: (instance, event) => pick({ kind: 'item', instance }, event),
        }}
      >
        <div ref={setField} class="battle-field">
          <div class="battle-hero">
            <Combatant unit={shown().hero} />
          </div>
          <div class="battle-enemies" data-count={enemies().length}>
            <For each={enemies().map(({ id }) => id)}>
              {(id) => (
                <Show when={enemies().find((enemy) => enemy.id === id)}>
                  {(enemy) => <Combatant unit={enemy()} />}
                </Show>
              )}
            </For>
          </div>
        </div>
        <Tremors field={field()} />
        <Herald enemies={shown().enemies} entering={entering} place={catalogue.acts.get(run().act).name} />
        <Banner round={shown().round} choice={choiceInHand()} hint={hint()} />
        <Show when={inTutorial(run())}>
          <Coach
            lesson={shown().result === null ? lesson() : null}
            over={game.state().context.run !== run()}
            onNext={() => ready() && game.app.send({ type: 'next-lesson' })}
            onSkip={() => game.app.send({ type: 'command', command: { type: 'proceed' } })}
          />
        </Show>
        <Show when={choiceInHand() === null && choice()}>
          {(pending) => (
            <Chooser
              choice={pending()}
              copies={candidatesFor(catalogue, run().scene.battle, pending().action)}
              resolve={(copy) => resolveCard(catalogue, copy, lens())}
              onChoose={(instance) => actor.send({ type: 'pick', held: { kind: 'card', instance } })}
            />
          )}
        </Show>
        <Hand
          copies={shown().piles.hand}
          resolve={(copy) => resolveCard(catalogue, copy, lens())}
          selected={held()?.instance}
          dragged={input.drag()?.instance}
          whyNot={whyNot}
          primed={primed}
          onPick={(instance, event) => pick({ kind: 'card', instance }, event)}
          onPress={input.press}
        />
        <div class="battle-controls">
          <EnergyOrb energy={shown().energy} />
          <Show when={embers() > 0 || catalogue.heroes.get(run().hero).mechanic === 'Flare'}>
            <EmberGauge embers={embers()} />
          </Show>
          <EndTurn
            forecast={outlook()}
            enabled={ready() && run().scene.battle.choice === null}
            playable={playable()}
            onEnd={input.endTurn}
          />
          <Button
            class="undo"
            tone="quiet"
            disabled={!ready() || run().scene.undo.length === 0}
            onClick={() => actor.send({ type: 'undo' })}
          >
            <Icon id="undo" />
            <span>Undo</span>
          </Button>
          <PileButton pile="draw" copies={shown().piles.draw} />
          <PileButton pile="exhaust" copies={shown().piles.exhaust} />
          <PileButton pile="discard" copies={shown().piles.discard} />
          <BattleLog log={state().context.log} enemies={run().scene.battle.enemies} />
        </div>
        <Flights
          piles={() => actor.getSnapshot().context.run.scene.battle.piles}
          droppedAt={input.droppedAt}
        />
        <DragLayer
          drag={input.drag()}
          card={heldCard()}
          aimsAbove={input.aimsAbove()}
          armed={input.armed()}
        />
      </RunScreen>
    </StageContext.Provider>
  )
}
