import { duelCatalogue } from '../../../../src/content/duel'
import { DECK_LINK_PREFIX, NEW_DUEL_PROGRESS } from '../../../../src/profile/duel-progress'
import { writeDeckLink } from '../../../../src/storage/files/deck-link'
import { after, decided, finished } from '../../../support/saved-gauntlet'
import { PHONE } from './devices'
import { ESCAPE, key, type Leg, type Move } from './leg'
import { fullDuel } from './saves'

const following =
  (link: string): Move =>
  ({ page }) =>
    page.evaluate((hash) => (location.hash = hash), DECK_LINK_PREFIX + link)

const LINK = writeDeckLink(duelCatalogue.decks[0]!)
const gauntlet = (stage: string) => ({ screen: 'gauntlet', shows: `[data-stage=${stage}]` })
const solved = { puzzles: duelCatalogue.puzzles.slice(0, 1).map(({ id }) => id), vows: [], feats: [] }

export const DUEL: readonly Leg[] = [
  {
    name: 'duel',
    save: () => ({ duels: fullDuel() }),
    stops: [
      { name: 'duel', moves: ['Duel'], screen: 'duel', shows: '[data-ready]' },
      { name: 'duel-selected', moves: [key('2')], screen: 'duel', shows: '[data-zone=hand] [data-selected]' },
      { name: 'duel-inspection', moves: [ESCAPE, key('f')], screen: 'duel', dialog: 'Open' },
      { name: 'duel-log', moves: ['Close', 'Log'], screen: 'duel', dialog: 'LogDialog' },
      { name: 'lobby-in-duel', moves: [ESCAPE, 'Pause', 'Lobby'], screen: 'setup' },
      {
        name: 'lobby-concede',
        moves: ['Begin'],
        screen: 'setup',
        dialog: 'Setup',
        shows: '[role=alertdialog]',
      },
      {
        name: 'concede',
        moves: ['Cancel', 'Back', 'Pause', 'Concede'],
        screen: 'duel',
        dialog: 'ConcedeDialog',
        shows: '[role=alertdialog]',
      },
      { name: 'duel-outcome', moves: ['Confirm'], screen: 'duel', dialog: 'Outcome', shows: '[data-result]' },
    ],
  },
  {
    name: 'duel-decks',
    save: () => ({ duels: { ...fullDuel(), match: null, honours: solved } }),
    stops: [
      { name: 'lobby', moves: ['Duel'], screen: 'setup' },
      { name: 'hero-choice', moves: ['Change hero'], screen: 'setup', dialog: 'HeroDialog' },
      { name: 'two-players', moves: [ESCAPE, 'Two players'], screen: 'setup', shows: '[data-players="2"]' },
      { name: 'puzzles', moves: ['Back', 'Puzzles'], screen: 'puzzles' },
      { name: 'deck-editor', moves: ['Back', 'Edit a copy'], screen: 'deck-editor' },
      { name: 'deck-text', moves: ['As text'], screen: 'deck-editor', dialog: 'DeckTextDialog' },
      { name: 'deck-delete', moves: [ESCAPE, 'Delete'], screen: 'deck-editor', dialog: 'EditorScreen' },
      {
        name: 'deck-share',
        moves: [ESCAPE, 'Share', 'Copy link'],
        screen: 'deck-editor',
        dialog: 'ShareDeckDialog',
        shows: '[data-link]',
      },
    ],
  },
  {
    name: 'duel-links',
    device: PHONE,
    save: () => ({}),
    stops: [
      { name: 'deck-link', moves: [following(LINK)], screen: 'title', dialog: 'DeckOffer' },
      {
        name: 'deck-link-cut',
        moves: [following(LINK.slice(0, 99))],
        screen: 'title',
        dialog: 'DeckLinkDialog',
        shows: '[role=alertdialog]',
      },
      {
        name: 'deck-filters',
        moves: ['Close', 'Duel', 'New deck', 'Filters'],
        screen: 'deck-editor',
        dialog: 'PoolFilters',
      },
    ],
  },
  {
    name: 'gauntlet-draft',
    save: () => ({
      duels: { ...NEW_DUEL_PROGRESS, gauntlets: [finished('WWLL'), finished('WWLWWWW', 'lauds')] },
    }),
    stops: [
      {
        name: 'history-gauntlets',
        moves: ['History', 'Show the deck'],
        screen: 'history',
        shows: '[data-gauntlet]',
      },
      {
        name: 'history-delete-gauntlet',
        moves: ['Delete'],
        screen: 'history',
        dialog: 'DeleteGauntletDialog',
      },
      { name: 'gauntlet-gate', moves: ['Cancel', 'Back', 'Duel', 'Gauntlet'], ...gauntlet('gate') },
      {
        name: 'gauntlet-hero',
        moves: [({ page }) => page.getByLabel('Seed').fill('tour'), 'Begin'],
        ...gauntlet('hero'),
      },
      { name: 'gauntlet-draft', moves: ['Choose', 'Take', 'Take', 'Take'], ...gauntlet('draft') },
    ],
  },
  {
    name: 'gauntlet-ladder',
    save: () => ({ duels: { ...NEW_DUEL_PROGRESS, gauntlet: after('WLW') } }),
    stops: [
      { name: 'gauntlet-spoils', moves: ['Continue'], ...gauntlet('spoils') },
      {
        name: 'gauntlet-swap',
        moves: ['[data-zone=candidates] [data-card]', '[data-entry][aria-pressed]'],
        screen: 'gauntlet',
        dialog: 'SwapDialog',
      },
      { name: 'gauntlet-boon', moves: ['Confirm', 'Leave the rest'], ...gauntlet('boon') },
      { name: 'gauntlet-ladder', moves: ['Take'], ...gauntlet('ladder') },
      { name: 'gauntlet-their-deck', moves: ['Their deck'], screen: 'gauntlet', dialog: 'Ladder' },
      { name: 'gauntlet-abandon', moves: [ESCAPE, 'Abandon'], screen: 'gauntlet', dialog: 'GauntletScreen' },
    ],
  },
  {
    name: 'gauntlet-end',
    save: () => ({ duels: { ...NEW_DUEL_PROGRESS, gauntlet: decided(after('WLWWWW'), true) } }),
    stops: [
      {
        name: 'gauntlet-end',
        moves: ['Continue', ({ page }) => page.locator('[data-result]').waitFor(), 'Continue'],
        ...gauntlet('ended'),
      },
    ],
  },
]
