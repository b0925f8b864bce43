/** Where the program finds itself. */
export interface Surroundings {
  env: NodeJS.ProcessEnv;
  /** The built front end. */
  webRoot: string;
  /** The program's package.json. */
  manifest: URL;
}

export interface Invocation extends Surroundings {
  /** Empty when an optional one was left out. */
  argument: string;
  flags: ReadonlySet<string>;
}

export interface Command {
  summary: string;
  /** What `--help` adds to the summary, line by line. */
  details: readonly string[];
  argument?: { name: string; isOptional?: true };
  /** Each flag's meaning, by its name. */
  flags?: Record<string, string>;
  /** Imports the command's code, so that no command pays for loading another. */
  load(): Promise<(invocation: Invocation) => Promise<void>>;
}
