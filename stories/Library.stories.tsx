import { createMemo, type JSX } from 'solid-js'
import type { Meta, StoryObj } from 'storybook-solidjs-vite'
import { LibraryScreen } from '../src/ui/library/LibraryScreen'
import { DISCOVERY_CONTROLS, discoveryFor, type DiscoveryArgs } from './support/discovery'
import { Inspecting } from './support/Inspecting'

function Library(props: DiscoveryArgs): JSX.Element {
  const discovery = createMemo(() => discoveryFor(props))
  return (
    <Inspecting>
      <LibraryScreen discovery={discovery()} onBack={() => undefined} />
    </Inspecting>
  )
}

export default {
  title: 'Library',
  render: (args) => <Library {...args} />,
  argTypes: DISCOVERY_CONTROLS,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<DiscoveryArgs>

export const Empty: StoryObj<DiscoveryArgs> = { args: { discovered: 'empty' } }
export const Partial: StoryObj<DiscoveryArgs> = { args: { discovered: 'partial' } }
export const Full: StoryObj<DiscoveryArgs> = { args: { discovered: 'full' } }
