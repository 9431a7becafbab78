export const KEYWORDS = ['Block', 'Armour', 'Strength', 'Vulnerable', 'Poison', 'Feeble'] as const

export const GLOSSARY = {
  Block: 'Absorbs damage first. It lasts until its owner’s next turn.',
  Armour: 'Absorbs damage after Block. It lasts the battle, until it is spent.',
  Strength: 'Adds to the damage of every hit. It lasts the battle.',
  Vulnerable: 'Takes 50% more damage from hits. The number is the rounds left.',
  Poison:
    'Costs health at the start of its owner’s turn, past Block and Armour. Each dose has its own clock.',
  Feeble: 'Deals 25% less damage with hits. The number is the rounds left.',
  Pierce: 'Ignores Block and Armour.',
  Sunder: 'Removes Armour.',
  Cleanse: 'Removes Poison, Vulnerable and Feeble.',
  Exhaust: 'Once played, the card is gone for the rest of the battle.',
  Energy: 'Pays for cards. It is refilled each turn, and what is left over is lost.',
  Power: 'Leaves play when played. Its effect lasts the battle.',
} as const

export type Term = keyof typeof GLOSSARY

const TERM_PATTERN = new RegExp(`\\b(?:${Object.keys(GLOSSARY).join('|')})\\b`, 'g')

/** The glossary's terms that a text uses, in the order in which it uses them. */
export function termsIn(text: string): Term[] {
  return [...new Set(text.match(TERM_PATTERN))] as Term[]
}
