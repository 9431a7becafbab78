import { remember } from '../../shared/remember'
import type { Catalogue } from './catalogue'
import { hardshipsAt } from './levels'
import type { Twist, Variant } from './twist'

/** What a run was begun under, besides its hero. Whatever it does not use is left out. */
export interface Terms {
  readonly level: number
  readonly modifiers?: readonly string[]
  readonly challenge?: string
  /** Another start than the hero's usual one. */
  readonly start?: string
}

export type TwistSource =
  { readonly kind: 'modifier' | 'challenge' | 'start'; readonly id: string } | { readonly kind: 'level' }

type InForce = Twist & { readonly source: TwistSource }

export function termsOf({ level, modifiers, challenge, start }: Terms): Terms {
  return {
    level,
    ...(modifiers?.length && { modifiers }),
    ...(challenge !== undefined && { challenge }),
    ...(start !== undefined && { start }),
  }
}

/** Without a modifier or a challenge. Another start still counts. */
export function isStandard({ modifiers = [], challenge }: Omit<Terms, 'level'>): boolean {
  return modifiers.length === 0 && challenge === undefined
}

export const VARIANT_REGISTRIES = { start: 'starts', challenge: 'challenges', modifier: 'modifiers' } as const

export type VariantSource = Extract<TwistSource, { id: string }>

export function variantSourcesOf({
  start,
  challenge,
  modifiers = [],
}: Omit<Terms, 'level'>): VariantSource[] {
  return [
    ...(start === undefined ? [] : [{ kind: 'start', id: start } as const]),
    ...(challenge === undefined ? [] : [{ kind: 'challenge', id: challenge } as const]),
    ...modifiers.map((id) => ({ kind: 'modifier', id }) as const),
  ]
}

export function variantOf(catalogue: Catalogue, { kind, id }: VariantSource): Variant {
  return catalogue[VARIANT_REGISTRIES[kind]].get(id)
}

export interface Clash {
  readonly between: readonly [Variant, Variant]
  /** What both would decide. */
  readonly over: string
}

/** The first two of these that cannot be combined, if there are any. */
export function clashAmong(variants: readonly Variant[]): Clash | null {
  const deciders = new Map<string, Variant>()
  for (const variant of variants) {
    for (const over of variant.decides ?? []) {
      const earlier = deciders.get(over)
      if (earlier) return { between: [earlier, variant], over }
      deciders.set(over, variant)
    }
  }
  return null
}

const gathered = new WeakMap<Catalogue, Map<string | number, readonly InForce[]>>()

/** All the twists in force: the level's, and then those of the start, the challenge and the modifiers. */
export function twistsOf(catalogue: Catalogue, terms: Terms): readonly InForce[] {
  const { level, start, challenge, modifiers } = terms
  const key = (start ?? challenge ?? modifiers) ? [level, start, challenge, modifiers].join(' ') : level
  const byTerms = remember(gathered, catalogue, () => new Map<string | number, readonly InForce[]>())
  return remember(byTerms, key, () => [
    ...hardshipsAt(catalogue, level).map((twist): InForce => ({ ...twist, source: { kind: 'level' } })),
    ...variantSourcesOf(terms).flatMap((source) =>
      variantOf(catalogue, source).twists.map((twist): InForce => ({ ...twist, source })),
    ),
  ])
}

export function twistsOfKind<Kind extends Twist['kind']>(
  catalogue: Catalogue,
  terms: Terms,
  kind: Kind,
): (InForce & { kind: Kind })[] {
  return twistsOf(catalogue, terms).filter((twist): twist is InForce & { kind: Kind } => twist.kind === kind)
}
