import { appendFile, rm, writeFile } from 'node:fs/promises'
import { fileError } from '../../read-file'

const NO_FOLDER = 'there is no such folder'
const FORBIDDEN = 'you do not have permission'
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: NO_FOLDER,
  ENOTDIR: NO_FOLDER,
  EISDIR: 'it is a folder, not a file',
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
}

function refuse(path: string, error: unknown): never {
  const { code = '', message } = error as NodeJS.ErrnoException
  throw fileError(path, `The report cannot be written: ${CAUSES[code] ?? message}.`)
}

/** Tries the path and leaves it as it was, so that an interrupted simulation costs no earlier report. */
export async function checkWritable(path: string): Promise<void> {
  await writeFile(path, '', { flag: 'wx' })
    .then(
      () => rm(path),
      () => appendFile(path, ''),
    )
    .catch((error: unknown) => refuse(path, error))
}

export async function writeReport(path: string, page: string): Promise<void> {
  await writeFile(path, page).catch((error: unknown) => refuse(path, error))
}
