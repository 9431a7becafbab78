/** Controls, line separators and the marks that reverse the direction of text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu

/** Spells out, as `\u001b`, each character that a terminal would obey instead of showing. */
export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** The same for a text whose line breaks are meant. */
export function printableLines(text: string): string {
  return text.split('\n').map(printable).join('\n')
}

/** A user's text in quotes, so that an empty or padded one can be seen. */
export function quoted(text: string): string {
  return printable(JSON.stringify(text))
}
