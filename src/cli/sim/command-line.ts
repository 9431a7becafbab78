import { COMMAND_LIMIT } from '../../bots/climb'
import { variantSourcesOf } from '../../engine/climb'
import { looksLikeOption } from '../shared/options'
import { printable } from '../shared/printable'
import type { ClimbSetup } from './climb'
import type { DuelSimSetup } from './duel'

/** As a shell reads it. What cannot be printed goes byte by byte, in the quotes that Bash and Zsh have for it. */
export function shellWord(text: string): string {
  if (/^\w[\w.,-]*$/.test(text)) return text
  if (printable(text) === text) return `'${text.replaceAll("'", "'\\''")}'`
  return `$'${[...Buffer.from(text)].map((byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('')}'`
}

export function optionWith(flag: string, value: string): string {
  return `${flag}${looksLikeOption(value) ? '=' : ' '}${shellWord(value)}`
}

export function variantOptions(
  setup: Pick<ClimbSetup, 'modifiers' | 'challenge' | 'start' | 'summit'>,
): string[] {
  return [
    ...variantSourcesOf(setup).map(({ kind, id }) => `--${kind} ${id}`),
    ...(setup.summit ? ['--summit'] : []),
  ]
}

function duelOptions({ rival, pairing, deckSource }: DuelSimSetup): string {
  if (deckSource === 'gauntlet') return '--decks gauntlet'
  return `--rival ${rival} --pairing ${pairing}${deckSource === 'ready' ? '' : ` --decks ${deckSource}`}`
}

/** The command that plays exactly these games. */
export function commandLine(setup: (ClimbSetup | DuelSimSetup) & { readonly games: number }): string {
  const { games, seed, maxCommands } = setup
  return [
    'rival' in setup
      ? `halofall sim duel --bot ${setup.bot} ${duelOptions(setup)}`
      : `halofall sim climb --bot ${setup.bots.join(',')} --hero ${setup.hero} --level ${setup.level}`,
    ...('rival' in setup || setup.archetype === null ? [] : [`--archetype ${setup.archetype}`]),
    ...('rival' in setup || setup.always === null ? [] : [`--always ${setup.always}`]),
    ...('rival' in setup ? [] : variantOptions(setup)),
    ...(maxCommands === COMMAND_LIMIT ? [] : [`--max-commands ${maxCommands}`]),
    `--games ${games} ${optionWith('--seed', seed)}`,
  ].join(' ')
}
