import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Everything that outlives an unzipped folder. `scripts/windows/sokho.cmd` names the same place. */
export const HOME = join(process.env.LOCALAPPDATA ?? '', 'Sokho');
export const DATA_DIR = process.env.DATA_DIR || join(HOME, 'data');
export const LOG_FILE = join(HOME, 'sokho.log');
const MEMORY_FILE = join(HOME, 'launcher.json');

/** The `app` folder of one unzipped Sokho, and when its zip was made. */
export interface Program {
  folder: string;
  built: string;
}

interface Memory {
  /** The last that started. */
  program?: Program;
  /** That of the first start. Phones and the browser's unsent sales are tied to it. */
  port?: number;
}

export function thisProgram(): Program {
  // The bundle is in dist/server.
  const folder = join(fileURLToPath(import.meta.url), '../../..');
  const { built } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Program;
  return { folder, built };
}

export function nodeOf({ folder }: Program): string {
  return join(folder, 'node.exe');
}

export function serverOf({ folder }: Program): string {
  return join(folder, 'dist/server/hidden-server-worker.js');
}

/** Nothing here is worth refusing to start for, so a file that a power cut spoilt counts as none. */
export function recall(): Memory {
  try {
    return JSON.parse(readFileSync(MEMORY_FILE, 'utf8')) as Memory;
  } catch {
    return {};
  }
}

export function remember(memory: Memory): void {
  const text = JSON.stringify(memory);
  if (text !== JSON.stringify(recall())) writeFileSync(MEMORY_FILE, text, { flush: true });
}

export function makeHome(): void {
  mkdirSync(HOME, { recursive: true });
}

/** An old folder, or a shortcut to it, starts the newer Sokho for as long as that one exists. */
export function newestProgram(): Program {
  const own = thisProgram();
  const { program: last } = recall();
  // Deleting the folder of a running Sokho leaves its node.exe behind.
  return last && last.built > own.built && [nodeOf(last), serverOf(last)].every(existsSync) ? last : own;
}
