import { batch } from 'solid-js'
import { useGame } from '../game'
import { suggest } from '../screens/seed'

/** This page's address, with nothing after it but the seed. */
export function linkTo(seed: string, page = location.href): string {
  const link = new URL(page)
  link.search = new URLSearchParams({ seed }).toString()
  link.hash = ''
  return link.href
}

/** Leads to the setup screen, which asks before a run in progress is given up. */
export function usePlaySeed(): (seed: string) => void {
  const { app } = useGame()
  return (seed) =>
    batch(() => {
      suggest({ seed })
      app.send({ type: 'to-title' })
      app.send({ type: 'new-run' })
    })
}
