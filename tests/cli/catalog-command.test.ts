import { expect, test } from 'vitest'
import { listContent, type Listing } from '../../src/cli/catalog/listing'
import { catalogue, content } from '../../src/content'
import { duelCatalogue } from '../../src/content/duel'
import { createCatalogue } from '../../src/engine/climb'
import { halofall } from './bundled-command'

const KINDS = [
  'heroes',
  'cards',
  'items',
  'enemies',
  'events',
  'acts',
  'blessings',
  'enchantments',
  'services',
] as const

test('the JSON lists all the content', () => {
  const listing = JSON.parse(halofall('catalog', '--json').stdout) as Listing

  for (const kind of KINDS)
    expect(listing[kind]).toMatchObject(content[kind].map(({ id, name }) => ({ id, name })))
  expect(listing.duelCards).toMatchObject(
    duelCatalogue.cards.map(({ id, name, cost }) => ({ id, name, cost })),
  )
  for (const [listed, entries] of [
    [listing.duelHeroes, duelCatalogue.heroes],
    [listing.duelRivals, duelCatalogue.rivals],
    [listing.duelPuzzles, duelCatalogue.puzzles],
  ])
    expect(listed).toMatchObject(
      entries.map(({ id, name }) => ({ id, name, text: expect.stringMatching(/\w/) })),
    )
  expect(listing.enemies).toMatchObject(content.enemies.map(({ tier }) => ({ tier })))
  expect(listing.cards.find(({ id }) => id === 'strike')).toMatchObject({
    cost: 1,
    type: 'Attack',
    target: 'One Enemy',
    rarity: 'Common',
    text: 'Deal 6 damage.',
    upgrade: { cost: 1, text: 'Deal 12 damage.' },
  })
  expect(listing.cards.find(({ id }) => id === 'purify')).toMatchObject({ cost: 1, upgrade: { cost: 0 } })
})

test('the tables name all the content', () => {
  const { status, stdout } = halofall('catalog')
  expect(status).toBe(0)
  for (const kind of KINDS) for (const { name } of content[kind]) expect(stdout).toContain(name)
  for (const { name } of duelCatalogue.cards) expect(stdout).toContain(name)
})

test('the tables show X costs, owners, sources, requirements, phases and levels', () => {
  const { stdout } = halofall('catalog')
  const warden = catalogue.heroes.get('warden')
  const spender = content.cards.find(({ spendsAll, hero }) => spendsAll && hero)
  const [phase] = content.enemies.flatMap(({ phases = [] }) => phases)
  expect(stdout).toMatch(new RegExp(` ${spender?.id} +${spender?.hero} .* X `))
  expect(stdout).toMatch(new RegExp(` ${warden.relic} +relic +starter `))
  expect(stdout).toContain(`(${warden.archetypes[0].id}): ${warden.archetypes[0].pitch}`)
  expect(stdout).toContain(`At ${phase.atHealth} health, ${phase.name}`)
  expect(stdout.match(/ Needs /g)).toHaveLength(
    content.events.flatMap(({ choices }) => choices.filter(({ requires }) => requires)).length,
  )
  expect(stdout).toMatch(/^Level +Adds\n( +\d+ {2}.+\n){20}\n/m)
})

test('a Curse has no upgrade', () => {
  const curse = { ...catalogue.cards.get('strike'), type: 'Curse', effects: [], upgrade: null } as const
  const { cards } = listContent(
    createCatalogue({
      ...content,
      cards: [curse],
      items: [],
      enemies: [],
      events: [],
      acts: [],
      blessings: [],
      hardships: [],
      summit: undefined,
      modifiers: [],
      challenges: [],
      starts: [],
      feats: [],
    }),
    duelCatalogue,
  )
  expect(cards).toMatchObject([{ text: 'Unplayable.', upgrade: null }])
})
