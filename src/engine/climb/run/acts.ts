import { pickOne } from '../../shared/pick'
import { rollsOf } from '../../shared/stream'
import { stageBeyond } from '../definitions/beyond'
import type { Catalogue } from '../definitions/catalogue'
import type { ActDefinition } from '../definitions/run-content'
import { actsAt, isSummit, stageOf } from '../definitions/stages'
import { drawCandidates } from './card-offer'
import { cardSupply } from './card-supply'
import type { CommandOf } from './commands'
import { type Draft, legOf, type Rule, WRONG_PHASE } from './draft'
import { changeHealth } from './health-and-gold'
import { runStat } from './inventory'
import { mapFor } from './map-twists'
import { endingOf, heightOf, type Run, type Scene, type SceneOf } from './state'
import { hasPaidForSummit } from './summit'

const ONLY_RARE = { COMMON: 0, UNCOMMON: 0, RARE: 1 }

/** The act that this seed has at that stage of the climb. Undefined above the last. */
export function actAt(
  catalogue: Catalogue,
  seed: string,
  stage: number,
  stream = `act:${stage}`,
): ActDefinition | undefined {
  const acts = actsAt(catalogue, stage)
  return acts.length === 0 ? undefined : pickOne(rollsOf(seed, stream), acts)
}

function actAfter(catalogue: Catalogue, run: Run): ActDefinition | undefined {
  const { seed, act, beyond } = run
  if (beyond) return actAt(catalogue, seed, stageBeyond(catalogue, beyond.acts + 1), `beyond:${beyond.acts}`)
  if (isSummit(catalogue, act)) return undefined
  const next = actAt(catalogue, seed, stageOf(catalogue, act) + 1)
  return next ?? (hasPaidForSummit(catalogue, run) ? catalogue.summit?.act : undefined)
}

type Foot = Pick<Run, 'act' | 'map' | 'boss' | 'portalOpened' | 'scene'>

/** All that is new at the foot of an act. */
export function footOf(catalogue: Catalogue, run: Omit<Run, keyof Foot>, act: ActDefinition): Foot {
  const leg = legOf({ act: act.id, beyond: run.beyond })
  return {
    act: act.id,
    map: mapFor(catalogue, run, act.id, leg),
    boss: pickOne(rollsOf(run.seed, `boss:${leg}`), act.encounters.boss),
    portalOpened: false,
    scene: { kind: 'narration', part: 'opening' },
  }
}

export function afterBoss(catalogue: Catalogue, run: Run): Scene {
  return { kind: 'narration', part: actAfter(catalogue, run) ? 'interlude' : 'closing' }
}

/** Between acts: health, and a choice of Rare cards. */
export function openBoon(draft: Draft): void {
  const { catalogue, run } = draft
  const cards = drawCandidates(rollsOf(run.seed, `boon:${legOf(run)}`), cardSupply(catalogue, run), ONLY_RARE)
  changeHealth(draft, runStat(catalogue, run, 'act-healing', run.maxHp - run.hp))
  run.scene = { kind: 'boon', cards: cards.map(({ id }) => id) }
}

export function beginNextAct({ catalogue, run }: Draft): void {
  const next = actAfter(catalogue, run)
  if (next === undefined) {
    run.scene = afterBoss(catalogue, run)
    return
  }
  if (run.beyond) {
    // The trail starts afresh, so that a save stays small however high the hero goes.
    run.beyond = { acts: run.beyond.acts + 1, floors: heightOf(run) }
    run.trail = []
  }
  Object.assign(run, footOf(catalogue, run, next))
}

/** The win is on record under the run's id, so what follows it has another. */
export const climbOn: Rule<CommandOf<'climb-on'>> = (_catalogue, run) => {
  if (endingOf(run)?.result !== 'won') return run.scene.kind === 'ended' ? { code: 'run-over' } : WRONG_PHASE
  return (draft) => {
    draft.run.id = `${run.id}+`
    draft.run.beyond = { acts: 0, floors: 0 }
    delete draft.run.offerings
    openBoon(draft)
  }
}

export function narrationOf(
  catalogue: Catalogue,
  run: Run,
  part: SceneOf<'narration'>['part'],
): readonly string[] {
  const act = catalogue.acts.get(run.act)
  if (part === 'opening') {
    if (run.beyond) return act.again ?? act.opening
    const calling = stageOf(catalogue, act.id) === 0 ? [catalogue.heroes.get(run.hero).calling] : []
    return [...act.opening, ...calling]
  }
  const ending = isSummit(catalogue, act.id) ? catalogue.summit?.endings[run.hero]?.lines : undefined
  return [...run.boss.flatMap((boss) => act.closing[boss] ?? []), ...(ending ?? [])]
}
