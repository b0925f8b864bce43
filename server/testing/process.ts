import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { LONG_LIVED, SHORT_LIVED } from '../../scripts/lib/node-flags.mjs';

export const MAIN = fileURLToPath(new URL('../../dist/server/main.js', import.meta.url));

export type ServerProcess = ReturnType<typeof spawnServer>;

/** The built server as a process of its own, on a free port. It has no settings but those given. */
export function spawnServer(env: Record<string, string>, ...words: string[]) {
  const flags = words.includes('demo') ? LONG_LIVED : SHORT_LIVED;
  // A test of memory sets Node's options itself.
  return spawnNode([...(env.NODE_OPTIONS ? [] : flags), MAIN, ...words], env);
}

export function spawnNode(words: string[], env: Record<string, string>) {
  const { PATH, SystemRoot } = process.env;
  const child = spawn(process.execPath, words, {
    env: { PATH, SystemRoot, PORT: '0', TZ: 'America/Los_Angeles', ...env },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  const ended = once(child, 'close').then(([code]) => ({ code, output }));

  /** Waits until the output matches, and gives the pattern's first group. */
  async function printed(pattern: RegExp): Promise<string> {
    while (!pattern.test(output)) {
      const next = await Promise.race([once(child.stdout, 'data'), ended]);
      if ('code' in next && !pattern.test(output)) throw new Error(`The server ended:\n${output}`);
    }
    return pattern.exec(output)[1];
  }

  return {
    env,
    pid: child.pid,
    ended,
    printed,
    output: () => output,
    address: () => printed(/running at (\S+)\n/),
    setupLink: () => printed(/(\S+\/setup#\S+)\n/),
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
