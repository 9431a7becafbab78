import type { StorybookConfig } from 'storybook-solidjs-vite'

export default {
  // Docgen runs the type checker over every component, and no story has a docs page.
  framework: { name: 'storybook-solidjs-vite', options: { docgen: false } },
  stories: ['../stories/**/*.stories.tsx'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
} satisfies StorybookConfig
