/** The kinds of long work. Each has a name in `tasks.kinds`. */
export const TASK_KINDS = [
  'import',
  'undo_import',
  'statement',
  'price_change',
  'join',
  'print',
  'export',
  'verify',
] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

export const TASK_STAGES = ['reading', 'checking', 'writing', 'working'] as const;
export const TASK_STATES = ['running', 'stopping', 'done', 'stopped', 'failed'] as const;
export type TaskState = (typeof TASK_STATES)[number];

export interface Progress {
  stage: (typeof TASK_STAGES)[number];
  done: number;
  /** 0 while it is unknown. */
  total: number;
}

export function isAtWork({ state }: { state: TaskState }): boolean {
  return state === 'running' || state === 'stopping';
}
