export { OpenBook } from '../reference/OpenBook'
export { rehearseLibrary } from '../reference/rehearsal'
