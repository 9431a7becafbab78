/** Storage as the page uses it. The command imports the readers' own files, and so leaves out IndexedDB. */

export { openVault, type VaultOptions } from './database/open-vault'
export { FORMAT } from './migrations'
export { readersOf, type Readers } from './pieces'
export { readPolicyFile } from './policy-file'
export { readSaveFile } from './save-file'
export { writeSaveFile } from './save-text'
export * from './settings'
export { summariseArchive } from './summary'
export { FILE_SIZE_LIMIT } from './text/decode'
export * from './vault'
