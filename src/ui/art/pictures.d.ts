/** Made by `tools/build/site/pictures.ts`. */
declare module 'virtual:pictures' {
  /** What follows an id in its file's name, by the picture's kind and first letter, as in `cards/s`. */
  export const STAMPS: Readonly<Partial<Record<string, string>>>
  /** The pictures that are not WebP, as `kind/id`. */
  export const AVIF: ReadonlySet<string>
}
