import { cleanup } from '@solidjs/testing-library'
import { afterEach } from 'vitest'

// The library only cleans up by itself when `afterEach` is a global.
afterEach(cleanup)
