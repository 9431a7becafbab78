// Draws a state machine as a Mermaid state diagram.
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate'

const idOf = (node: AnyStateNode): string => node.path.join('_')
const childrenOf = (node: AnyStateNode): AnyStateNode[] => Object.values(node.states)
const indent = (line: string): string => `  ${line}`

function transitionsOf(node: AnyStateNode): AnyTransitionDefinition[] {
  return [...[...node.transitions.values()].flat(), ...(node.always ?? [])]
}

/** A guard that is written in place has no name to show. */
function conditionOf(guard: unknown, source: AnyStateNode): string {
  if (typeof guard === 'string') return guard
  throw new Error(`Name the guards of ${source.id} in setup(), so that its diagram can show them.`)
}

function labelOf({ eventType, guard, source }: AnyTransitionDefinition): string {
  const delay = /^xstate\.after\.([^.]+)/.exec(eventType)?.[1]
  const event = eventType.replace(/^xstate\.(done|error)\.actor\..*/, '$1')
  const trigger = delay === undefined ? event : `after ${delay.replace(/^\d+$/, '$& ms')}`
  return [trigger, guard === undefined ? '' : `[${conditionOf(guard, source)}]`].join(' ').trim()
}

const holds = (node: AnyStateNode, other: AnyStateNode): boolean =>
  other.parent !== undefined && (other.parent === node || holds(node, other.parent))

/** The smallest state around both ends of an arrow. Mermaid draws a state inside whichever box mentions it. */
const boxAround = (source: AnyStateNode, target: AnyStateNode): AnyStateNode =>
  holds(source, target) || source.parent === undefined ? source : boxAround(source.parent, target)

const nodesOf = (node: AnyStateNode): AnyStateNode[] => [node, ...childrenOf(node).flatMap(nodesOf)]

/** One arrow for each pair of states, with every label that it has. */
function arrowsIn(box: AnyStateNode): string[] {
  const any = `${idOf(box)}_any`
  const arrows = new Map<string, string[]>()
  for (const transition of nodesOf(box).flatMap(transitionsOf)) {
    const { source, target: targets = [] } = transition
    for (const target of targets.filter((one) => boxAround(source, one) === box)) {
      const from = source === box ? any : idOf(source)
      // Mermaid lays a loop's label over its neighbours', so it is written in the state instead.
      const [arrow, suffix] = source === target ? [from, ', again'] : [`${from} --> ${idOf(target)}`, '']
      arrows.set(arrow, [...(arrows.get(arrow) ?? []), labelOf(transition) + suffix])
    }
  }
  const lines = [...arrows].map(([arrow, labels]) =>
    labels.some(Boolean) ? `${arrow}: ${labels.map((label) => label || 'otherwise').join('<br>')}` : arrow,
  )
  return lines.some((line) => line.startsWith(`${any} `)) ? [`state "any state" as ${any}`, ...lines] : lines
}

function bodyOf(node: AnyStateNode): string[] {
  const children = childrenOf(node)
  return [
    ...children.flatMap((child) => {
      const name = `state "${child.key}" as ${idOf(child)}`
      return childrenOf(child).length === 0 ? [name] : [`${name} {`, ...bodyOf(child).map(indent), '}']
    }),
    ...(node.type === 'parallel' ? [] : node.initial.target.map((first) => `[*] --> ${idOf(first)}`)),
    ...arrowsIn(node),
    ...children.filter(({ type }) => type === 'final').map((last) => `${idOf(last)} --> [*]`),
  ]
}

export function diagramOf(machine: AnyStateMachine): string {
  return ['stateDiagram-v2', ...bodyOf(machine.root).map(indent)].join('\n')
}
