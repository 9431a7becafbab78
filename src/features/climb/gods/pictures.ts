// A table of its own, which a first battle does not load.
const FILES = import.meta.glob<string>('./{arenas,freed,sprites}/*.avif', {
  base: '../../../../assets',
  eager: true,
  import: 'default',
})

export function pictureUrl(kind: 'arenas' | 'freed' | 'sprites', id: string): string | undefined {
  return FILES[`./${kind}/${id}.avif`]
}
