import { rollsOf } from '../../shared/stream'
import type { Catalogue } from '../definitions/catalogue'
import { twistsOfKind } from '../definitions/terms'
import { offerBlessings } from './blessing'
import { drawCandidates } from './card-offer'
import { cardSupply } from './card-supply'
import type { Claim } from './commands'
import { gainCard } from './deck'
import type { Ruling } from './draft'
import type { Run, Scene, SceneOf } from './state'

function deal(catalogue: Catalogue, run: Run, picks: number, count?: number): string[] {
  const roll = rollsOf(run.seed, `draft:${picks}`)
  return drawCandidates(roll, cardSupply(catalogue, run), catalogue.rewardPolicy.elite, count).map(
    ({ id }) => id,
  )
}

function draftOrBlessings(catalogue: Catalogue, run: Run, picks: number, cards: readonly string[]): Scene {
  return picks > 0 && cards.length > 0 ? { kind: 'draft', picks, cards } : offerBlessings(catalogue, run)
}

/** What comes before the first floor: a draft, if the run has one, and then a blessing. */
export function outfit(catalogue: Catalogue, run: Run): Scene {
  const twist = twistsOfKind(catalogue, run, 'draft').at(-1)
  if (twist === undefined) return offerBlessings(catalogue, run)
  return draftOrBlessings(catalogue, run, twist.picks, deal(catalogue, run, twist.picks, twist.pool))
}

/** All its picks come from the cards that are on offer at first. */
export function draftsFromOnePool(catalogue: Catalogue, run: Run): boolean {
  return twistsOfKind(catalogue, run, 'draft').at(-1)?.pool !== undefined
}

export function draftCard(
  catalogue: Catalogue,
  run: Run,
  { cards, picks }: SceneOf<'draft'>,
  claim: Claim,
): Ruling {
  if (claim.offer !== 'card' || !cards.includes(claim.card)) return { code: 'not-offered' }
  return (draft) => {
    const next = draftsFromOnePool(catalogue, run)
      ? cards.filter((id) => id !== claim.card)
      : deal(catalogue, run, picks - 1)
    gainCard(draft, claim.card)
    draft.run.scene = draftOrBlessings(catalogue, draft.run, picks - 1, next)
  }
}
