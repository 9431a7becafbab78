export const HERO_HEALTH = 20
export const DECK_SIZE = 24
export const COPY_LIMIT = 2
/** By side. */
export const OPENING_HANDS = [5, 5] as const
/** By side. It makes up for moving second. */
export const OPENING_SPARE = [0, 2] as const
export const HAND_LIMIT = 8
export const MANA_LIMIT = 8
/** The most spare mana that rules can bring a side to. */
export const SPARE_LIMIT = 8
/** What Hermit lends a creature that has no neighbour. */
export const HERMIT_ATTACK = 2

/**
 * No duel goes past this turn, counting both sides' turns. The second side's deck is empty after 19 of its
 * own turns at most, and its 20th fatigue takes all the health that any healing can give.
 */
export const TURN_BOUND = 2 * (DECK_SIZE - OPENING_HANDS[1] + HERO_HEALTH)

/**
 * Every card and power costs mana and nothing adds any, so a turn is at most 8 plays, the attack and the end.
 * Besides, each side has one mulligan, and a play for each spare mana.
 */
export const COMMAND_BOUND = TURN_BOUND * (MANA_LIMIT + 2) + 2 * (1 + SPARE_LIMIT)
