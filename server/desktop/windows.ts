import { spawnSync } from 'node:child_process';
import { homedir } from 'node:os';
import { nodeOf, type Program } from './home';

const RUN_AT_SIGN_IN = [String.raw`HKCU\Software\Microsoft\Windows\CurrentVersion\Run`, '/v', 'Sokho'];
/** Windows passes over a longer entry without a word. */
const MAX_ENTRY_LENGTH = 260;
const PLAIN_LINK = /^http:\/\/[\w.:/#[\]-]+$/;

function run(program: string, ...words: string[]): boolean {
  // A browser that started in Sokho's folder would keep her from deleting it after an upgrade.
  return spawnSync(program, words, { cwd: homedir(), stdio: 'ignore' }).status === 0;
}

export function openInBrowser(link: string): boolean {
  return PLAIN_LINK.test(link) && run('cmd', '/c', 'start', '', link);
}

export function startsWithPc(): boolean {
  return run('reg', 'query', ...RUN_AT_SIGN_IN);
}

/** The registry holds any letter of a path, which a script in the Startup folder would not. */
export function startWithPc(program: Program): boolean {
  const entry = `"${nodeOf(program)}" "${program.folder}" open`;
  return entry.length <= MAX_ENTRY_LENGTH && run('reg', 'add', ...RUN_AT_SIGN_IN, '/d', entry, '/f');
}

export function stopStartingWithPc(): boolean {
  return !startsWithPc() || run('reg', 'delete', ...RUN_AT_SIGN_IN, '/f');
}
