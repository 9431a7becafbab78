import { describe, expect, onTestFinished, test } from 'vitest'
import { page } from 'vitest/browser'
import { NEW_PROFILE } from '../../../src/profile/profile'
import { suggest } from '../../../src/ui/kit/seed'
import { battle, newRun, skill } from '../../support/scenario'
import { block } from '../../../src/engine/climb/definitions/builders'
import { all, openGame, texts } from '../../ui/support'

const PLAYER = { ...NEW_PROFILE, tutored: true, cards: ['strike'] }
const closing = (setup: object) =>
  newRun('lauds', setup).with({ scene: { kind: 'narration', part: 'closing' } })
const boxOf = (selector: string) => all(selector)[0].getBoundingClientRect()

async function resize(width: number, height: number): Promise<void> {
  const before = [innerWidth, innerHeight] as const
  onTestFinished(() => page.viewport(...before))
  await page.viewport(width, height)
}

test('a first win tells of the summit and of climbing on, and the setup warns that it ends that', async () => {
  suggest({ seed: '' })
  const { press } = await openGame({ ...closing({ hero: 'cantor' }), profile: PLAYER })
  press('Skip')
  await expect.poll(() => texts('.prospect strong')).toEqual(['The summit is open.', 'Keep climbing'])
  expect(all('[data-feat-earned]')).toEqual([])
  press('New run')
  expect(texts('h1, [data-climb-on]')).toEqual([
    'The Cantor',
    'Begin ends the offer to keep climbing from your win.',
  ])
})

test.each([
  [{ seed: '' }, { hero: 'cantor', level: 3 }],
  [{ seed: 'shared' }, { hero: 'warden', level: 0 }],
])('after a later win, and with the link %j, New run begins %j', async (link, expected) => {
  suggest(link)
  const profile = { ...PLAYER, levels: { cantor: 2 }, summits: { cantor: 1 } }
  const { press, run } = await openGame({ ...closing({ hero: 'cantor', level: 2 }), profile })
  press('Skip')
  await expect.poll(() => texts('.prospect strong')).toEqual(['Keep climbing'])
  for (const name of ['New run', 'Begin']) press(name)
  expect(run()).toMatchObject(expected)
})

describe('the setup screen', () => {
  const profile = { ...PLAYER, levels: { warden: 6 }, feats: ['not-at-home'] }

  test.each([
    [{ modifiers: ['jumble'] }, 4 + 13],
    [{ modifiers: ['draft'] }, 4 + 8],
    [{ modifiers: ['sealed', 'bad-conscience'] }, 4 + 7 + 1],
  ])('counts the whole deck of %j', async (link, size) => {
    suggest({ seed: '', ...link })
    await openGame({ profile })
    expect(texts('.hero-kit button')).toEqual([`${size} cards`])
  })

  test('names what a start changes in the deck, and numbers the hardships', async () => {
    suggest({ seed: '', level: 2 })
    const { press } = await openGame({ profile })
    expect(texts('[data-exchange], [data-climb-on], [data-hardship] b')).toEqual(['2', '1'])
    press('The Mason')
    expect(texts('[data-exchange]')).toEqual([
      'Adds Defend, Footings, Shoulder the Door and Briar Hedge. Leaves out Warding Sweep, Poison Dagger, Expose and Lantern Watch.',
    ])
  })
})

test.each([
  [{ '1970-01-02': 'lost' }, '1 day running'],
  [{ '1970-01-03': undefined }, 'Begun today'],
  [{ '1970-01-02': 'lost', '1970-01-03': 'won' }, 'Done · 2 days'],
  [{ '1970-01-01': 'won' }, ''],
])('on 3 January, after %j, the Daily run button says “%s”', async (days, standing) => {
  suggest({ seed: '' })
  const attempts = Object.entries(days).map(([day, result]) => [
    day,
    { run: day, floors: 1, score: 5, result },
  ])
  const profile = { ...PLAYER, dailies: Object.fromEntries(attempts) }
  const { press, getByRole } = await openGame({ profile, now: Date.UTC(1970, 0, 3) })
  press('Back')
  expect(getByRole('button', { name: 'Daily run', description: standing })).toBeTruthy()
})

describe('on a phone', () => {
  test('the end of a run has its score, verdict and sharing above the buttons', async () => {
    await resize(390, 664)
    const daily = { daily: '2025-06-01', modifiers: ['babel', 'old-money', 'briar-patch'], toBeat: 904 }
    const { press } = await openGame({ ...closing(daily), profile: PLAYER })
    press('Skip')
    const foot = (selector: string) => boxOf(selector).bottom
    await expect.poll(() => foot('.summary-seed button')).toBeLessThan(boxOf('.actions button').top)
    expect(foot('[data-score]')).toBeLessThan(foot('[data-to-beat]'))
    expect(foot('[data-to-beat]')).toBeLessThan(foot('.summary-seed button'))
  })

  test('a custom run has its level and link before the modifiers, and shows all of the receipt', async () => {
    await resize(390, 664)
    suggest({ seed: 'vespers', modifiers: ['draft'] })
    const { press } = await openGame({ profile: PLAYER })
    expect(boxOf('.setup-terms').bottom).toBeLessThan(boxOf('[data-modifier]').top)
    press('Copy link')
    await expect.poll(() => all('[data-link]')).toHaveLength(1)
    await expect.poll(() => boxOf('.actions').top - boxOf('.receipt').bottom).toBeGreaterThan(0)
  })
})

test.each([
  [1280, 720],
  [390, 664],
  [667, 375],
])(
  'at %d × %d, the notice of a feat is clear of health, gold, the relics, the floor and the intents',
  async (...size) => {
    await resize(...size)
    await openGame({ ...battle({ hand: [skill('wall', [block(40)])] }), profile: PLAYER })
    for (let picks = 0; picks < 2; picks++) all('.hand [data-card]')[0].click()
    await expect.poll(() => all('[data-feat-earned]')).toHaveLength(1)
    const toast = boxOf('.feat-toast')
    const covered = [
      '[data-hud=health]',
      '[data-hud=gold]',
      '.hud-items',
      '.hud-place',
      '.battle-enemies',
    ].filter((selector) => {
      const { left, right, top, bottom } = boxOf(selector)
      return (
        left < toast.right - 1 && right > toast.left + 1 && top < toast.bottom - 1 && bottom > toast.top + 1
      )
    })
    expect(covered).toEqual([])
  },
)
