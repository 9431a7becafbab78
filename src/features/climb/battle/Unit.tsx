import { createEffect, createMemo, createSignal, For, Index, type JSX, Show, untrack } from 'solid-js'
import {
  type Delayed,
  type EnemyView,
  isAlive,
  phaseHealth,
  type Setting,
  type UnitView,
} from '../../../engine/climb'
import { Icon } from '../../../ui/art/Picture'
import type { IconId } from '../../../ui/art/ids'
import { tip } from '../../../ui/kit/Tooltip'
import { useCatalogue } from '../../../ui/kit/context'
import { flag } from '../../../ui/kit/dom'
import { Burst } from '../../../ui/table/Burst'
import { HEAVY } from '../../../ui/table/weight'
import type { Table } from '../figures/fervour'
import type { Intent } from '../hud/intent'
import { Callouts } from './Callouts'
import { Figure } from './Figure'
import { Marks, Vitals } from './Vitals'
import { type Cue, signed } from './cues'
import { type Mark, ruleMarks, statusMarks } from './marks'
import type { Preview } from './preview'
import { useReactions } from './reactions'
import { type Account, explanationOf, spokenUnit } from './unit-text'
import './Signs.css'
import './Unit.css'

interface UnitProps extends Pick<Setting, 'beyond'> {
  readonly unit: UnitView | EnemyView
  /** The hero's id, for the unit that is not an enemy. */
  readonly hero?: string
  /** Empty for the hero. */
  readonly name: string
  /** Its health once the playback has caught up. */
  readonly hp: number
  readonly delayed: readonly Delayed[]
  /** Those that come from the run, and not from the table. */
  readonly otherMarks?: readonly Mark[]
  /** It has been struck down, but stands until the playback shows its death. */
  readonly reeling?: boolean
  readonly intent?: Intent
  /** It is about to strike hard. */
  readonly menacing: boolean
  /** For the hero, whose figure shows its mechanic. */
  readonly table?: Table
  readonly preview?: Preview
  /** The held card can be played on it. */
  readonly targetable: boolean
  readonly aimed: boolean
  /** It came to the table in mid-battle. */
  readonly summoned: boolean
  readonly onAim: (aimed: boolean) => void
  readonly onPick: () => void
}

function CueLabel(props: { readonly cue: Cue; readonly icon: IconId | null }): JSX.Element {
  return (
    <span class="cue" data-tone={props.cue.tone}>
      <Show when={props.icon}>{(icon) => <Icon id={icon()} />}</Show>
      {signed(props.cue.change)}
    </span>
  )
}

function PreviewBadge(props: { readonly preview: Preview }): JSX.Element {
  return (
    <span class="preview" data-preview={props.preview.lost} data-kills={flag(props.preview.kills)}>
      <Index each={props.preview.cues} fallback="No effect">
        {(cue) => <CueLabel cue={cue()} icon={cue().icon ?? 'health'} />}
      </Index>
      <Show when={!props.preview.exact}>
        <span>{props.preview.beginsPhase ? 'New phase' : '…?'}</span>
      </Show>
      <Show when={props.preview.kills}>
        <strong>
          <Icon id="skull" /> Kills
        </strong>
      </Show>
    </span>
  )
}

export function Unit(props: UnitProps): JSX.Element {
  const catalogue = useCatalogue()
  const [figure, setFigure] = createSignal<HTMLElement>()
  const enemy = createMemo(() =>
    'enemy' in props.unit ? catalogue.enemies.get(props.unit.enemy) : undefined,
  )
  const { floaters, bursts } = untrack(() => useReactions(props.unit.id, figure, enemy()?.tier === 'boss'))
  const fallen = createMemo(() => !isAlive(props.unit) && !props.reeling)
  const phase = (): number => ('phase' in props.unit ? props.unit.phase : 0)
  const name = (): string => [props.name, enemy()?.phases?.[phase() - 1]?.name].filter(Boolean).join(', ')
  const rules = createMemo(() => [
    ...(props.otherMarks ?? []),
    ...ruleMarks(catalogue, props.unit, props.delayed),
  ])
  const marks = createMemo(() => [...statusMarks(catalogue, props.unit), ...rules()])
  // The hero gathers more than a row can hold: a resource has its gauge, and the rules stand by the figure.
  const underBar = (): Mark[] =>
    enemy()
      ? marks()
      : statusMarks(catalogue, props.unit).filter(({ icon }) => !catalogue.resources.has(icon))
  const account = (): Account => ({
    unit: props.unit,
    name: name() || 'You',
    marks: marks(),
    intent: props.intent,
  })
  // Whoever has just played a card on it wants to see the blow, not an explanation.
  const [justAimedAt, setJustAimedAt] = createSignal(false)
  createEffect(() => props.targetable && props.aimed && setJustAimedAt(true))
  function turnAway(): void {
    props.onAim(false)
    setJustAimedAt(false)
  }
  return (
    <button
      type="button"
      class="unit"
      data-unit={props.unit.id}
      data-target={props.unit.id}
      data-hero={props.hero}
      data-enemy={enemy()?.id}
      data-tier={enemy()?.tier}
      data-hp={props.hp}
      data-phase={phase() || undefined}
      data-dead={flag(fallen())}
      data-menacing={flag(props.menacing)}
      data-summoned={flag(props.summoned)}
      data-targetable={flag(props.targetable)}
      data-aimed={flag(props.targetable && props.aimed)}
      disabled={!isAlive(props.unit)}
      aria-label={spokenUnit(account(), props.preview)}
      data-tip-title={name() || 'You'}
      data-tip={props.targetable || justAimedAt() ? undefined : explanationOf(account())}
      onPointerEnter={() => props.onAim(true)}
      onPointerOver={({ pointerType }) => pointerType === 'touch' && setJustAimedAt(false)}
      onPointerLeave={turnAway}
      onFocus={() => props.onAim(true)}
      onBlur={turnAway}
      onClick={() => props.onPick()}
    >
      <span class="intent-place">
        <Show when={props.intent}>
          {(intent) => (
            <span class="intent" data-intent={intent().name} {...tip(intent().name, intent().text)}>
              <Index each={intent().parts}>
                {(part) => (
                  <span data-part={part().icon}>
                    <Icon id={part().icon} />
                    {part().value}
                    <Show when={part().shared}>
                      <small>all</small>
                    </Show>
                  </span>
                )}
              </Index>
            </span>
          )}
        </Show>
      </span>
      <span class="unit-body">
        <Figure
          ref={setFigure}
          unit={props.unit.id}
          id={enemy()?.id ?? props.hero ?? ''}
          phase={phase()}
          dead={fallen()}
          menacing={props.menacing}
          table={props.table}
        />
        <For each={bursts()}>{(burst) => <Burst {...burst} />}</For>
        <Show when={props.preview}>{(preview) => <PreviewBadge preview={preview()} />}</Show>
        <Show when={enemy() === undefined}>
          <span class="hero-rules">
            <Marks marks={rules()} />
          </span>
        </Show>
        <Callouts unit={props.unit.id} />
        <For each={floaters()}>
          {(floater) => (
            <span
              class="floater"
              data-fx="number"
              data-heavy={flag((floater.weight ?? 0) >= HEAVY)}
              style={{ '--line': floater.line, '--weight': floater.weight }}
            >
              <CueLabel cue={floater} icon={floater.icon} />
            </span>
          )}
        </For>
      </span>
      <Vitals
        unit={props.unit}
        name={name()}
        marks={underBar()}
        doomed={props.preview?.lost ?? 0}
        notches={
          enemy()
            ?.phases?.slice(phase())
            .map((later) => phaseHealth(catalogue, props, later)) ?? []
        }
      />
    </button>
  )
}
