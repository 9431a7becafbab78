/** Made at first use, because a page's first `Intl` object would hold up the title screen. */
let list: Intl.ListFormat | undefined

export const listOfWords = (words: readonly string[]): string =>
  (list ??= new Intl.ListFormat('en-GB')).format(words)

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1)

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`
}
