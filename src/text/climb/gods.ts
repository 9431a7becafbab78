const CAPTIONS: Readonly<Partial<Record<string, string>>> = {
  'hollow-sun': 'The god of mornings is free.',
  'harvest-widow': 'The god of harvests is free.',
  'old-serpent': 'The god of gifts is free.',
  unrelieved: 'The god of gates is free.',
  'tide-mother': 'The god of the sea is free.',
  'silent-bell': 'The god of hours is free.',
  unblinking: 'The god of judgement is free.',
  'empty-throne': 'The seat is free.',
  'borrowed-moon': 'The god of debts is free.',
  'the-bearer': 'Its hands are free.',
}

/** What is written under a god's window. */
export const freedCaption = (god: string): string => CAPTIONS[god] ?? 'It is free.'
