import type { StoryObj } from 'storybook-solidjs-vite'
import { LibraryScreen } from '../../../src/features/compendium/library/LibraryScreen'
import { discoveryStories, type DiscoveryArgs } from '../../support/discovery'
import { fill, press } from '../../support/steps'
import { onPhone } from '../../support/viewports'

export default { ...discoveryStories(LibraryScreen), title: 'Compendium/Library', id: 'library' }

export const Empty: StoryObj<DiscoveryArgs> = { args: { discovered: 'empty' } }
export const Partial: StoryObj<DiscoveryArgs> = { args: { discovered: 'partial' } }
export const Full: StoryObj<DiscoveryArgs> = { args: { discovered: 'full' } }
export const PartialOnPhone = onPhone(Partial)

export const NothingFound: StoryObj<DiscoveryArgs> = {
  ...Partial,
  play: () => fill('[type=search]', 'dragon'),
}

export const Heroes: StoryObj<DiscoveryArgs> = { ...Partial, play: () => press('Duel heroes') }
