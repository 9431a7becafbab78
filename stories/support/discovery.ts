import { catalogue } from '../../src/content'
import { disclose, NEW_PROFILE, type Discovery } from '../../src/engine'
import { fullProfile, PARTIAL_PROFILE } from '../../tests/support/career'

const PROFILES = { empty: NEW_PROFILE, partial: PARTIAL_PROFILE, full: fullProfile() }

export interface DiscoveryArgs {
  readonly discovered: keyof typeof PROFILES
}

export const DISCOVERY_CONTROLS = {
  discovered: { control: 'inline-radio', options: Object.keys(PROFILES) },
} as const

export function discoveryFor({ discovered }: DiscoveryArgs): Discovery {
  return disclose(catalogue, PROFILES[discovered])
}
