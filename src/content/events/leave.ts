import type { EventChoice } from '../../engine'

export function leave(label: string, aftermath: string): EventChoice {
  return { id: 'leave', label, consequences: [], aftermath }
}
