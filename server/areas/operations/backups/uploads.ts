import { appendFile, mkdir, rm, stat, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { backupFormatOf } from '../../../../domain/backups';
import { conflict, invalid } from '../../../messages/refusals';
import type { Settings } from '../../../runtime/settings';

// A backup comes to the set-up page in parts, which show its progress and pass a proxy's limit on a request.

export function uploadDir({ DATA_DIR }: Settings): string {
  return join(DATA_DIR, 'upload.unfinished');
}

export function forgetUploads(settings: Settings): Promise<void> {
  return rm(uploadDir(settings), { recursive: true, force: true });
}

export async function uploaded(settings: Settings, id: string, leastBytes = 0): Promise<string> {
  const path = join(uploadDir(settings), id);
  const file = await stat(path).catch(() => null);
  if (!file || file.size < leastBytes) throw conflict('upload_ended');
  return path;
}

/** Only the latest upload is kept, so that abandoned ones cannot fill the disk. */
export async function keepPart(settings: Settings, id: string, offset: number, part: Buffer): Promise<void> {
  if (offset > 0) {
    const path = await uploaded(settings, id, offset);
    // A part that is sent again takes its own place.
    await truncate(path, offset);
    return appendFile(path, part);
  }
  if (!backupFormatOf(part)) throw invalid('file', 'backup_foreign');
  await forgetUploads(settings);
  await mkdir(uploadDir(settings), { mode: 0o700 });
  await writeFile(join(uploadDir(settings), id), part, { mode: 0o600 });
}
