import { formatTable, type Cell } from '../shared/format'
import type { Listing } from './listing'

/** One row for each line, with the leading cells on the first only. */
function rowsOf(lead: readonly Cell[], lines: readonly string[]): Cell[][] {
  return lines.map((line, index) => [...(index === 0 ? lead : lead.map(() => '')), line])
}

function deckText(deck: readonly string[]): string {
  return [...new Set(deck)].map((id) => `${deck.filter((other) => other === id).length} ${id}`).join(', ')
}

function labelled({ name, text }: { name: string; text: string }): string {
  return `${name}: ${text}`
}

export function formatListing(listing: Listing): string {
  const {
    heroes,
    cards,
    enchantments,
    items,
    enemies,
    events,
    acts,
    levels,
    blessings,
    services,
    duelCards,
  } = listing
  return [
    formatTable(
      ['Hero', 'Id', 'Health', 'Gold', 'Relic', 'Deck and archetypes'],
      heroes.flatMap(({ name, id, health, gold, relic, deck, archetypes }) =>
        rowsOf(
          [name, id, health, gold, relic],
          [deckText(deck), ...archetypes.map((each) => `${each.name} (${each.id}): ${each.pitch}`)],
        ),
      ),
    ),
    formatTable(
      ['Card', 'Id', 'Hero', 'Rarity', 'Type', 'Target', 'Cost', 'Text'],
      cards.flatMap(({ name, id, hero, rarity, type, target, cost, spendsAll, text, upgrade }) => [
        [name, id, hero ?? 'shared', rarity, type, target, spendsAll ? 'X' : cost, text],
        ...(upgrade === null
          ? []
          : [['  upgraded', '', '', '', '', '', spendsAll ? 'X' : upgrade.cost, upgrade.text]]),
      ]),
    ),
    formatTable(
      ['Item', 'Id', 'Kind', 'Source', 'Hero', 'Price', 'Text'],
      items.map(({ name, id, kind, source, hero, price, text }) => [
        name,
        id,
        kind,
        source ?? '',
        hero ?? '',
        price,
        text,
      ]),
    ),
    formatTable(
      ['Enemy', 'Id', 'Tier', 'Health', 'Moves'],
      enemies.flatMap(({ name, id, tier, health, traits, moves, harshMove, phases }) =>
        rowsOf(
          [name, id, tier, health],
          [
            ...traits,
            ...moves.map(labelled),
            ...(harshMove ? [`Harsh move, ${labelled(harshMove)}`] : []),
            ...phases.map((phase) => `At ${phase.atHealth} health, ${labelled(phase)}`),
          ],
        ),
      ),
    ),
    formatTable(
      ['Event', 'Id', 'Choices'],
      events.flatMap(({ name, id, choices }) =>
        rowsOf(
          [name, id],
          choices.map(
            (choice) => labelled(choice) + (choice.requires === null ? '' : ` Needs ${choice.requires}.`),
          ),
        ),
      ),
    ),
    formatTable(
      ['Act', 'Id', 'Trials and encounters'],
      acts.flatMap(({ name, id, trials, encounters }) =>
        rowsOf(
          [name, id],
          [
            ...trials.map((trial) => `${labelled(trial)} Price: ${trial.price}`),
            ...Object.entries(encounters).flatMap(([tier, groups]) =>
              groups.map((group) => `${tier}: ${group.join(' + ')}`),
            ),
          ],
        ),
      ),
    ),
    formatTable(
      ['Level', 'Adds'],
      levels.map(({ level, text }) => [level, text]),
    ),
    formatTable(
      ['Offering', 'Id', 'Text'],
      listing.summit?.offerings.map(({ name, id, text }) => [name, id, text]) ?? [],
    ),
    formatTable(
      ['Modifier', 'Id', 'Kind', 'Text'],
      listing.modifiers.map(({ name, id, kind, text }) => [name, id, kind, text]),
    ),
    formatTable(
      ['Challenge', 'Id', 'Hero', 'Text'],
      listing.challenges.map(({ name, id, hero, text }) => [name, id, hero, text]),
    ),
    formatTable(
      ['Start', 'Id', 'Hero', 'Text'],
      listing.starts.map(({ name, id, hero, text }) => [name, id, hero, text]),
    ),
    formatTable(
      ['Feat', 'Id', 'Opens', 'Text'],
      listing.feats.map(({ name, id, opens, text }) => [name, id, opens?.id ?? '', text]),
    ),
    formatTable(
      ['Blessing', 'Id', 'Kind', 'Text'],
      blessings.map(({ name, id, kind, text }) => [name, id, kind, text]),
    ),
    formatTable(
      ['Enchantment', 'Id', 'Text'],
      enchantments.map(({ name, id, text }) => [name, id, text]),
    ),
    formatTable(
      ['Service', 'Id', 'Price', 'Text'],
      services.map(({ name, id, price, text }) => [name, id, price, text]),
    ),
    formatTable(
      ['Duel card', 'Id', 'Rarity', 'Type', 'Cost', 'Attack', 'Health', 'Text'],
      duelCards.map(({ name, id, rarity, type, cost, attack, health, text }) => [
        name,
        id,
        rarity,
        type,
        cost,
        attack ?? '',
        health ?? '',
        text,
      ]),
    ),
    ...(
      [
        ['Duel deck', listing.duelDecks],
        ['Duel hero', listing.duelHeroes],
        ['Gauntlet rival', listing.duelRivals],
        ['Gauntlet boon', listing.duelBoons],
        ['Puzzle', listing.duelPuzzles],
      ] as const
    ).map(([kind, entries]) =>
      formatTable(
        [kind, 'Id', 'Text'],
        entries.map(({ name, id, text }) => [name, id, text]),
      ),
    ),
  ].join('\n\n')
}
