// What is loaded on demand.
export { LibraryScreen } from './LibraryScreen'
export { rehearsalOf } from './rehearse'
