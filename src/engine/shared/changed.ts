/** A copy with other values for some fields. After a spread, Node 20 gives each such copy a shape of its own, which is slow to read. */
export function changed<Value extends object>(value: Value, changes: NoInfer<Partial<Value>>): Value {
  return Object.assign({}, value, changes)
}
