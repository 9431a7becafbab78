/* eslint-disable no-restricted-globals -- these only convert dates, and never read the clock */

/** A date is a day by UTC, written YYYY-MM-DD. A moment is in milliseconds since 1970. */

const DAY = 24 * 60 * 60 * 1000

export const momentOf = (date: string): number => Date.parse(date)
export const dateOf = (moment: number): string => new Date(moment).toISOString().slice(0, 10)
export const daysAfter = (date: string, days: number): string => dateOf(momentOf(date) + days * DAY)

/** “2 June 2025”. */
export const spelledDate = (date: string): string =>
  new Date(date).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' })

/** A browser reads 31 February as a day in March. */
export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && momentOf(text) >= 0 && dateOf(momentOf(text)) === text
}
