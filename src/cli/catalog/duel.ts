import type {
  DuelCardDefinition,
  DuelCatalogue,
  DuelHero,
  DuelRival,
  Puzzle,
  ReadyDeck,
} from '../../engine/duel'
import { printedDuelCard, type ResolvedDuelCard } from '../../text/duel/cards'
import { describeHero, describeRule } from '../../text/duel/sides'
import { plainText } from '../../text/shared/phrase'

interface Entry {
  readonly id: string
  readonly name: string
  readonly text: string
}

type DuelCardEntry = Pick<
  ResolvedDuelCard,
  'id' | 'name' | 'cost' | 'type' | 'target' | 'rarity' | 'school' | 'keywords' | 'text'
> & { readonly attack: number | null; readonly health: number | null; readonly summoned: boolean }

export interface DuelListing {
  readonly duelCards: readonly DuelCardEntry[]
  readonly duelDecks: readonly (Entry & Pick<ReadyDeck, 'hero' | 'cards'>)[]
  readonly duelHeroes: readonly (Entry & Pick<DuelHero, 'school'>)[]
  readonly duelRivals: readonly (Entry & Pick<DuelRival, 'tier' | 'level' | 'hero' | 'cards'>)[]
  readonly duelBoons: readonly Entry[]
  readonly duelPuzzles: readonly (Entry & Pick<Puzzle, 'grade'>)[]
}

function listDuelCard(catalogue: DuelCatalogue, { id, summoned }: DuelCardDefinition): DuelCardEntry {
  const { name, cost, type, target, rarity, school, stats, keywords, text } = printedDuelCard(catalogue, id)
  const { attack = null, health = null } = stats ?? {}
  return {
    id,
    name,
    cost,
    type,
    target,
    rarity,
    school,
    attack,
    health,
    keywords,
    text,
    summoned: summoned === true,
  }
}

export function listDuel(catalogue: DuelCatalogue): DuelListing {
  return {
    duelCards: catalogue.cards.map((card) => listDuelCard(catalogue, card)),
    duelDecks: catalogue.decks.map(({ id, name, summary, hero, cards }) => ({
      id,
      name,
      text: summary,
      hero,
      cards,
    })),
    duelHeroes: catalogue.heroes.map((hero) => ({
      id: hero.id,
      name: hero.name,
      school: hero.school,
      text: describeHero(catalogue, hero),
    })),
    duelRivals: catalogue.rivals.map(({ id, name, tier, level, hero, cards, rule }) => ({
      id,
      name,
      tier,
      level,
      hero,
      cards,
      text: `${rule.name}: ${plainText(describeRule(catalogue, rule, 'rival'))}`,
    })),
    duelBoons: catalogue.boons.map((boon) => ({
      id: boon.id,
      name: boon.name,
      text: plainText(describeRule(catalogue, boon)),
    })),
    duelPuzzles: catalogue.puzzles.map(({ id, name, grade, text }) => ({ id, name, grade, text })),
  }
}
