import type { Command } from './command';
import { COMMANDS } from './table';

const HELP_FLAG = ['-h, --help', 'Show this help'] as const;

function section(heading: string, rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([term]) => term.length)) + 2;
  return [heading, ...rows.map(([term, meaning]) => `  ${term.padEnd(width)}${meaning}`)].join('\n');
}

export function usageOf(name: string, { argument }: Command): string {
  if (!argument) return name;
  return argument.isOptional ? `${name} [${argument.name}]` : `${name} <${argument.name}>`;
}

export function programHelp(): string {
  return [
    'Sokho, the back office of a shop or distributor.',
    'Usage: sokho [command] [options]',
    section(
      'Commands:',
      Object.entries(COMMANDS).map(([name, command]) => [usageOf(name, command), command.summary]),
    ),
    section('Options:', [
      ['-h, --help', "Show this help, or after a command, that command's"],
      ['-v, --version', 'Show the version'],
    ]),
    section('Main settings, as environment variables:', [
      ['PORT, HOST', 'Where to listen (3000, 127.0.0.1)'],
      ['DATA_DIR', 'The SQLite database, its backups and the secret key (./data)'],
      ['DATABASE_URL', 'A postgres:// address, to use PostgreSQL instead'],
    ]),
  ].join('\n\n');
}

export function commandHelp(name: string, command: Command): string {
  const flags = Object.entries(command.flags ?? {}).map(([flag, meaning]) => [`--${flag}`, meaning] as const);
  return [
    `Usage: sokho ${usageOf(name, command)}`,
    [`${command.summary}.`, ...command.details].join('\n'),
    section('Options:', [...flags, HELP_FLAG]),
  ].join('\n\n');
}
