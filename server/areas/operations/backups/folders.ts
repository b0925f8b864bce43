import { mkdir, readdir, realpath, rm, stat, statfs, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { z } from 'zod';
import { LIMITS } from '../../../../domain/limits';
import { sortKey } from '../../../../domain/text';
import { isOutOfRoom } from '../../../db/errors';
import { invalid } from '../../../messages/refusals';
import type { Settings } from '../../../runtime/settings';

/**
 * Made inside the chosen folder when it is chosen, and never again. So the empty mount point of an unplugged disk,
 * or a stranger's disk under the same letter, is not taken for it.
 */
const OWN_FOLDER = 'sokho-backups';
const MAX_SHOWN = 500;
const HIDDEN = /^[.$]|^System Volume Information$/;

const DRIVES =
  process.platform === 'win32'
    ? [...'CDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `${letter}:\\`)
    : ['/media', '/run/media', '/mnt', '/Volumes', '/'];

/** Windows copies a path with quotes round it, and people write a drive as `E:`. */
export const TypedPath = z
  .string()
  .max(LIMITS.path)
  .overwrite((text) =>
    text
      .trim()
      .replace(/^"(.*)"$/, '$1')
      .replace(/^[a-z]:$/i, '$&\\'),
  );

export const Listing = z
  .object({
    parent: z.string().nullable().meta({ description: 'Null above a drive' }),
    folders: z.array(z.object({ name: z.string(), path: z.string(), free_bytes: z.number().nullable() })),
  })
  .meta({ id: 'FolderListing' });
type Listing = z.input<typeof Listing>;

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => null))?.isDirectory() ?? false;
}

async function foldersAmong(paths: string[]): Promise<string[]> {
  const answers = await Promise.all(paths.map(isFolder));
  return paths.filter((_, index) => answers[index]);
}

async function existing(path: string): Promise<string> {
  if (!isAbsolute(path) || !(await isFolder(path))) throw invalid('second_folder', 'folder_missing');
  return resolve(path);
}

/** The drives and the home folder, where cloud drives keep theirs. Their room helps to tell which is which. */
export async function listDrives(): Promise<Listing> {
  const folders = (await foldersAmong([...DRIVES, homedir()])).map(async (path) => {
    const disk = await statfs(path).catch(() => null);
    return { name: path, path, free_bytes: disk && disk.bavail * disk.bsize };
  });
  return { parent: null, folders: await Promise.all(folders) };
}

export async function listFolders(typed: string): Promise<Listing> {
  const folder = await existing(typed);
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const paths = entries
    .filter((entry) => !entry.isFile() && !HIDDEN.test(entry.name))
    .toSorted((a, b) => (sortKey(a.name) < sortKey(b.name) ? -1 : 1))
    .slice(0, MAX_SHOWN)
    .map(({ name }) => join(folder, name));
  return {
    parent: dirname(folder) === folder ? null : dirname(folder),
    folders: (await foldersAmong(paths)).map((path) => ({ name: basename(path), path, free_bytes: null })),
  };
}

async function isInside(folder: string, outer: string): Promise<boolean> {
  const way = relative(await realpath(outer), await realpath(folder).catch(() => folder));
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Refuses a folder that is of no use, and gives the one inside it that takes the copies. */
export async function prepareFolder({ DATA_DIR }: Settings, typed: string): Promise<string> {
  const chosen = await existing(typed);
  const folder = basename(chosen) === OWN_FOLDER ? chosen : join(chosen, OWN_FOLDER);
  if ((await isInside(chosen, DATA_DIR)) || (await isInside(folder, DATA_DIR)))
    throw invalid('second_folder', 'folder_in_data');
  const probe = join(folder, `.write-test-${process.pid}`);
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(probe, 'Sokho').finally(() => rm(probe, { force: true }));
  } catch (error) {
    throw invalid('second_folder', isOutOfRoom(error) ? 'folder_full' : 'folder_read_only');
  }
  return folder;
}

/** Tells volumes apart, and not two volumes of one disk. */
export async function isOnSameDisk({ DATA_DIR }: Settings, folder: string): Promise<boolean> {
  return (await stat(folder).catch(() => null))?.dev === (await stat(DATA_DIR)).dev;
}
