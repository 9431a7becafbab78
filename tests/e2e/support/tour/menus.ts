import { fullProfile, historyOf, PARTIAL_PROFILE } from '../../../support/career'
import { PHONE } from './devices'
import { ESCAPE, type Leg, type Move } from './leg'
import { entering } from './saves'

const tab =
  (index: number): Move =>
  ({ page }) =>
    page.getByRole('tab').nth(index).press('Enter')

const lastHero: Move = ({ page }) => page.getByRole('radio').last().press('Space')

export const MENUS: readonly Leg[] = [
  {
    name: 'title',
    save: () => ({ run: entering('shop').run, profile: fullProfile() }),
    stops: [
      { name: 'title', moves: [], screen: 'title' },
      { name: 'settings', moves: ['Settings'], screen: 'title', dialog: 'SettingsDialog' },
      {
        name: 'keys',
        moves: [({ page }) => page.locator('summary').press('Enter')],
        screen: 'title',
        dialog: 'SettingsDialog',
      },
      { name: 'credits', moves: [ESCAPE, 'Credits'], screen: 'title', dialog: 'CreditsDialog' },
      {
        name: 'setup',
        moves: [ESCAPE, 'New run', lastHero, 'Higher level', 'Higher level'],
        screen: 'setup',
      },
      {
        name: 'setup-deck',
        moves: [({ page }) => page.getByRole('button', { name: /deck|cards/i }).press('Enter')],
        screen: 'setup',
        dialog: 'HeroSheet',
      },
      { name: 'setup-confirm', moves: [ESCAPE, 'Begin'], screen: 'setup', dialog: 'SetupScreen' },
    ],
  },
  {
    name: 'books',
    save: () => ({ profile: fullProfile(), history: historyOf(4) }),
    stops: [
      { name: 'library', moves: ['Library'], screen: 'library', shows: '[data-card]' },
      { name: 'library-heroes', moves: ['Duel heroes'], screen: 'library', dialog: 'HeroesDialog' },
      { name: 'bestiary', moves: ['Close', 'Back', 'Bestiary'], screen: 'bestiary', shows: '[data-entry]' },
      { name: 'bestiary-items', moves: [tab(-2)], screen: 'bestiary', shows: '[data-entry]' },
      { name: 'bestiary-enchantments', moves: [tab(-1)], screen: 'bestiary', shows: '[data-entry]' },
      { name: 'history', moves: ['Back', 'History'], screen: 'history', shows: '[data-run]' },
    ],
  },
  {
    name: 'new-books',
    save: () => ({ profile: PARTIAL_PROFILE }),
    device: PHONE,
    stops: [
      { name: 'library-filters', moves: ['Library', 'Filters'], screen: 'library', shows: '[data-ready]' },
      { name: 'bestiary-locked', moves: ['Back', 'Bestiary'], screen: 'bestiary', shows: '[data-ready]' },
      { name: 'history-empty', moves: ['Back', 'History'], screen: 'history' },
    ],
  },
]
