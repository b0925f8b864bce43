import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { StartUpError } from '../runtime/start-up-error';
import type { Command, Surroundings } from './command';
import { commandHelp, programHelp, usageOf } from './help';
import { COMMANDS, DEFAULT_COMMAND } from './table';

const EXIT_CODE = { done: 0, failed: 1, misused: 2 } as const;

class UsageError extends Error {}

// Not strict: which flags exist depends on the command, and Node's own refusals run to several sentences.
function split(args: string[]): { words: string[]; flags: Map<string, string> } {
  const { positionals, tokens } = parseArgs({
    args,
    options: { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } },
    strict: false,
    tokens: true,
  });
  const flags = new Map<string, string>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    // No flag takes a value, so `--force=no` must not count as `--force`.
    const suffix = token.inlineValue ? `=${token.value}` : '';
    flags.set(token.name + suffix, token.rawName + suffix);
  }
  return { words: positionals, flags };
}

function commandNamed(name: string): Command {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (command) return command;
  throw new UsageError(`Unknown command "${name}": choose from ${Object.keys(COMMANDS).join(', ')}.`);
}

function checkUsage(name: string, command: Command, words: string[], flags: Map<string, string>): void {
  for (const [flag, asTyped] of flags) {
    if (!Object.hasOwn(command.flags ?? {}, flag))
      throw new UsageError(`Unknown option "${asTyped}": see "sokho ${name} --help".`);
  }
  const { argument } = command;
  const usage = `the command is "sokho ${usageOf(name, command)}"`;
  const extra = words[argument ? 1 : 0];
  if (extra !== undefined) throw new UsageError(`Unexpected "${extra}": ${usage}.`);
  if (argument && !argument.isOptional && !words[0])
    throw new UsageError(`The ${argument.name} is missing: ${usage}.`);
}

async function run(args: string[], surroundings: Surroundings): Promise<void> {
  const { words, flags } = split(args);
  if (flags.has('version')) {
    const { version } = JSON.parse(readFileSync(surroundings.manifest, 'utf8')) as { version: string };
    return console.log(version);
  }
  if (flags.has('help') || words[0] === 'help') {
    const topic = words.find((word) => word !== 'help');
    return console.log(topic ? commandHelp(topic, commandNamed(topic)) : programHelp());
  }

  // In `--port 80`, what is wrong is the option, and 80 is no attempt at a command.
  const isNamed = !args[0]?.startsWith('-') || Object.hasOwn(COMMANDS, words[0] ?? '');
  const [name = DEFAULT_COMMAND, ...rest] = isNamed ? words : [DEFAULT_COMMAND, ...words];
  const command = commandNamed(name);
  checkUsage(name, command, rest, flags);
  const perform = await command.load();
  await perform({ ...surroundings, argument: rest[0] ?? '', flags: new Set(flags.keys()) });
}

/** Gives the exit code. What the operator can put right is one sentence; only a fault of ours has a stack. */
export async function runCommandLine(args: string[], surroundings: Surroundings): Promise<number> {
  try {
    await run(args, surroundings);
    return EXIT_CODE.done;
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof StartUpError)) throw error;
    console.error(error.message);
    return error instanceof UsageError ? EXIT_CODE.misused : EXIT_CODE.failed;
  }
}
