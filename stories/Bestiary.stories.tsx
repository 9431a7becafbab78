import { createMemo, type JSX } from 'solid-js'
import type { Meta, StoryObj } from 'storybook-solidjs-vite'
import { BestiaryScreen } from '../src/ui/bestiary/BestiaryScreen'
import { DISCOVERY_CONTROLS, discoveryFor, type DiscoveryArgs } from './support/discovery'
import { Inspecting } from './support/Inspecting'

function Bestiary(props: DiscoveryArgs): JSX.Element {
  const discovery = createMemo(() => discoveryFor(props))
  return (
    <Inspecting>
      <BestiaryScreen discovery={discovery()} onBack={() => undefined} />
    </Inspecting>
  )
}

export default {
  title: 'Bestiary',
  render: (args) => <Bestiary {...args} />,
  argTypes: DISCOVERY_CONTROLS,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<DiscoveryArgs>

export const Empty: StoryObj<DiscoveryArgs> = { args: { discovered: 'empty' } }
export const Partial: StoryObj<DiscoveryArgs> = { args: { discovered: 'partial' } }
export const Full: StoryObj<DiscoveryArgs> = { args: { discovered: 'full' } }
