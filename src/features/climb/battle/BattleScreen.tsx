import { createMemo, For, type JSX, Show, untrack } from 'solid-js'
import {
  candidatesFor,
  type CardCopy,
  type Choice,
  drawsFaceUp,
  inTutorial,
  isBare,
  pileChosenFrom,
  refusalOf,
  type Resource,
} from '../../../engine/climb'
import type { InstanceId } from '../../../engine/shared/cards'
import { liveCard, primedLabel, type ResolvedCard } from '../../../text/climb/cards'
import { explainRefusal } from '../../../text/climb/refusals'
import { Icon } from '../../../ui/art/Picture'
import { Button } from '../../../ui/kit/Button'
import { useSnapshot } from '../../../ui/kit/actor'
import { useCatalogue } from '../../../ui/kit/context'
import { flag } from '../../../ui/kit/dom'
import { useAside } from '../../../ui/kit/aside'
import { DragLayer } from '../../../ui/table/DragLayer'
import { Hand } from '../../../ui/table/Hand'
import { LogButton } from '../../../ui/table/Log'
import { byKey } from '../../../ui/table/input'
import { paced } from '../../../ui/table/playback'
import { useClimb } from '../context/climb'
import { useGod } from '../context/gods'
import { RunScreen } from '../hud/RunScreen'
import { roomOf } from '../hud/room'
import { Tutorial } from '../tutorial/Tutorial'
import { type Lesson, lessonOf } from '../tutorial/lessons'
import { Banner } from './Banner'
import { Chooser } from './Chooser'
import { EnergyOrb, PileButton, ResourceGauge } from './Controls'
import { noticeOf } from './Edicts'
import { EndTurn } from './EndTurn'
import { Field } from './Field'
import { Flights } from './Flights'
import { ConfirmMarks } from './Marking'
import { useBattleInput } from './input'
import type { BattleActor } from './machine'
import { stakeMarks } from './marks'
import { commandFor, type Held, livingEnemies } from './selection'
import { StageContext, stageOf } from './stage'
import './BattleScreen.css'
import './compact.css'

export function BattleScreen(props: { readonly actor: BattleActor }): JSX.Element {
  const actor = untrack(() => props.actor)
  const catalogue = useCatalogue()
  const { app, climb, state: climbState } = useClimb()
  const aside = useAside()
  const state = useSnapshot(actor)
  const input = useBattleInput(actor, state)
  const run = createMemo(() => state().context.run)
  const shown = createMemo(() => state().context.shown)
  const held = createMemo(() => state().context.held)
  const outlook = createMemo(() => state().context.outlook)
  const ready = createMemo(() => state().hasTag('ready'))
  const live = (copy: CardCopy): ResolvedCard => liveCard(catalogue, run().scene.battle, copy)
  const pick = (picked: Held, event: MouseEvent): void =>
    input.pick(() => actor.send({ type: 'pick', held: picked }), byKey(event))
  const speed = createMemo(() => state().context.speed)
  const stage = stageOf(actor)
  const god = useGod(() => run())
  const room = createMemo(() =>
    run().scene.engagement.tier === 'temple' ? 'temple' : roomOf(catalogue, run()),
  )
  const stake = createMemo(() => stakeMarks(catalogue, run().scene.engagement, shown().round))
  const notice = createMemo(() => noticeOf(catalogue, shown().enemies, stake()[0]))
  const withWheel = createMemo(
    () => catalogue.heroes.get(run().hero).wheel !== undefined || !shown().wheel.spokes.every(isBare),
  )
  // The stylesheets could ask with `:has()`, but the browser would then ask again for every effect that comes or goes.
  const classes = createMemo(() =>
    [
      'battle',
      withWheel() && 'with-wheel',
      notice() && 'with-edicts',
      held() && 'holding',
      held()?.kind === 'item' && 'holding-item',
    ]
      .filter(Boolean)
      .join(' '),
  )
  const playable = createMemo(
    () => shown().piles.hand.filter(({ instance }) => whyNot(instance) === null).length,
  )
  const gauges = (): Resource[] =>
    catalogue.resources.all.filter(
      ({ id }) => id in shown().hero.statuses || id === catalogue.heroes.get(run().hero).resource,
    )
  const choice = createMemo(() => (ready() ? run().scene.battle.choice : null))
  const choiceInHand = (): Choice | null => {
    const pending = choice()
    return pending && pileChosenFrom(pending.action) === 'hand' ? pending : null
  }
  // The tutorial waits for the table to catch up.
  const lesson = createMemo<Lesson | null>(
    (last) => (ready() && !aside ? lessonOf({ run: run(), taught: climbState().taught }) : last),
    null,
  )

  const heldCard = createMemo(() => {
    const copy = shown().piles.hand.find(({ instance }) => instance === held()?.instance)
    return copy ? live(copy) : null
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
    return copy && ready() && battle.choice === null ? primedLabel(catalogue, battle, copy) : null
  }

  return (
    <StageContext.Provider value={stage}>
      <RunScreen
        name="battle"
        class={classes()}
        backdrop={god() ? null : room()}
        data-god={god()?.id}
        aria-label={`Battle, round ${shown().round}`}
        ready={ready() && !state().hasTag('resting')}
        data-playing={flag(state().hasTag('playing'))}
        data-coached={flag(!aside && inTutorial(run()))}
        data-lesson={lesson() ?? undefined}
        style={{ '--pace': paced(1, speed()) }}
        hp={shown().hero.hp}
        itemUse={{
          selected: held()?.instance,
          battle: run().scene.battle,
          onPick: (instance, event) => pick({ kind: 'item', instance }, event),
        }}
      >
        <Show when={god()} keyed>
          {({ id, Arena }) => <Arena god={id} shown={shown()} />}
        </Show>
        <Field state={state()} input={input} stake={stake()} notice={notice()} withWheel={withWheel()} />
        <Banner round={shown().round} choice={choiceInHand()} hint={hint()} />
        <Show when={!aside && inTutorial(run())}>
          <Tutorial
            run={run()}
            lesson={shown().result === null ? lesson() : null}
            over={climbState().run !== run()}
            onNext={() => ready() && climb.send({ type: 'next-lesson' })}
            onSkip={() => climb.send({ type: 'command', command: { type: 'proceed' } })}
          />
        </Show>
        {/* A replay shows the cards in its own way. */}
        <Show when={aside !== 'watching' && choiceInHand() === null && choice()}>
          {(pending) => (
            <Chooser
              choice={pending()}
              copies={candidatesFor(catalogue, run().scene.battle, pending().action)}
              resolve={live}
              marking={input.marking}
            />
          )}
        </Show>
        <Hand
          copies={shown().piles.hand}
          resolve={live}
          selected={held()?.instance ?? input.marking.marked().at(-1)}
          marked={input.marking.marked()}
          dragged={input.drag()?.instance}
          whyNot={whyNot}
          primed={primed}
          onPick={(instance, event) =>
            choice() ? input.marking.mark(instance, event) : pick({ kind: 'card', instance }, event)
          }
          onPress={input.press}
        />
        <div class="battle-controls">
          <EnergyOrb energy={shown().energy} />
          <For each={gauges()}>
            {(resource) => (
              <ResourceGauge resource={resource} amount={shown().hero.statuses[resource.id] ?? 0} />
            )}
          </For>
          <Show when={choiceInHand()}>
            <ConfirmMarks class="end-turn" marking={input.marking} />
          </Show>
          <EndTurn
            forecast={outlook()}
            enabled={ready() && run().scene.battle.choice === null}
            playable={playable()}
            resting={state().hasTag('resting')}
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
          <PileButton pile="draw" copies={shown().piles.draw} faceUp={drawsFaceUp(shown())} />
          <PileButton pile="exhaust" copies={shown().piles.exhaust} />
          <PileButton pile="discard" copies={shown().piles.discard} />
          <LogButton class="pile" onOpen={() => app.send({ type: 'open', overlay: 'log' })} />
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
