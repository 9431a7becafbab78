import type { Catalogue, Feat, HeroVariant, RunModifier, Summit, Variant } from '../../engine/climb'
import { describeConsequences } from '../../text/climb/consequences'
import { describeGoal } from '../../text/climb/feats'
import { variantRules } from '../../text/climb/twists'
import { describeDuelFeat } from '../../text/duel/feats'

interface Entry {
  readonly id: string
  readonly name: string
  readonly text: string
}

type VariantEntry = Entry & Required<Pick<Variant, 'decides'>>

interface SummitEntry extends Pick<Summit['act'], 'id' | 'name' | 'encounters'> {
  readonly offerings: readonly Entry[]
}

/** The part of the listing that a run has only if it is asked for, and the feats that open some of it. */
export interface VariantListing {
  readonly summit: SummitEntry | null
  readonly modifiers: readonly (VariantEntry & Pick<RunModifier, 'kind'>)[]
  readonly challenges: readonly (VariantEntry & Pick<HeroVariant, 'hero'>)[]
  readonly starts: VariantListing['challenges']
  readonly feats: readonly (Entry & { readonly opens: NonNullable<Feat['opens']> | null })[]
}

function listSummit(catalogue: Catalogue, { act: { id, name, encounters }, offerings }: Summit): SummitEntry {
  return {
    id,
    name,
    encounters,
    offerings: offerings.map((each) => ({
      id: each.id,
      name: each.label,
      text: describeConsequences(catalogue, each.consequences),
    })),
  }
}

export function listVariants(catalogue: Catalogue): VariantListing {
  const { summit, modifiers, challenges, starts, feats, duel } = catalogue
  function entryOf(variant: Variant): VariantEntry {
    const { id, name, decides = [] } = variant
    return { id, name, text: variantRules(catalogue, variant).join(' '), decides }
  }
  const withHero = (variant: HeroVariant): VariantListing['starts'][number] => ({
    ...entryOf(variant),
    hero: variant.hero,
  })
  return {
    summit: summit ? listSummit(catalogue, summit) : null,
    modifiers: modifiers.all.map((modifier) => ({ ...entryOf(modifier), kind: modifier.kind })),
    challenges: challenges.all.map(withHero),
    starts: starts.all.map(withHero),
    feats: [
      ...feats.all.map(({ id, name, goal, opens = null }) => ({
        id,
        name,
        text: describeGoal(catalogue, goal),
        opens,
      })),
      ...(duel.feats ?? []).map((feat) => ({
        id: feat.id,
        name: feat.name,
        text: describeDuelFeat(feat),
        opens: null,
      })),
    ],
  }
}
