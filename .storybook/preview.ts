import type { Preview } from 'storybook-solidjs-vite'
import '../src/ui/kit/global.css'

export default {
  parameters: {
    options: { storySort: { order: ['Card face'] } },
    backgrounds: { options: { night: { name: 'Night', value: '#0B0714' } } },
  },
  initialGlobals: { backgrounds: { value: 'night' } },
} satisfies Preview
