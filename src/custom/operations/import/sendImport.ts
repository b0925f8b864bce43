import { ApiError, hasStatus, isRefusal, NO_ANSWER } from '../../../providers/apiError';
import type { ApiPath, Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { toFormData } from '../../../providers/formData';

export const SENDING = { stage: 'sending', done: 0, total: 0 } as const;

export type Result = Schemas['ImportResult'];
export type Refusal = Schemas['ImportRefusal'];
export type Layout = Result['layout'];

export type NearMatch = Schemas['ImportNearMatch'];
/** By row: the id of the record that it is, or null for a new one. */
export type Matches = Record<number, number | null>;

export type Progress = Schemas['ImportProgress'] | typeof SENDING;

/** A refusal is an answer too: it holds the bad rows and the columns to correct. */
export type Answer = { result: Result; refusal?: never } | { refusal: Refusal; result?: never };

type Line = { progress: Progress } | { status: number; body: Refusal & { data: Result } };

interface Listeners {
  onProgress: (progress: Progress) => void;
  signal?: AbortSignal;
}

async function* linesOf(response: Response): AsyncGenerator<Line> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (;;) {
    // A broken connection ends the lines before the reply.
    const chunk = await reader?.read().catch(() => undefined);
    if (chunk?.value === undefined) return;
    const lines = (unfinished + chunk.value).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) yield JSON.parse(line) as Line;
  }
}

/** Says nothing against the file, which can be sent again. */
export function isStopped(error: unknown): boolean {
  return hasStatus(error, 409);
}

/** Posts a file, and passes on the server's progress until it answers. */
export async function sendImport(
  path: ApiPath<'post'>,
  fields: object,
  { onProgress, signal }: Listeners,
): Promise<Answer> {
  try {
    const response = await dataProvider.file(path, {
      body: toFormData(fields),
      accept: 'application/x-ndjson',
      signal,
    });
    for await (const line of linesOf(response)) {
      if ('progress' in line) onProgress(line.progress);
      else if (line.status === 200) return { result: line.body.data };
      else throw new ApiError(line.status, line.body);
    }
    throw new ApiError(NO_ANSWER);
  } catch (error) {
    if (error instanceof ApiError && isRefusal(error) && !isStopped(error))
      return { refusal: { ...error.body, message: error.message } };
    throw error;
  }
}

export function layoutOf(answer: Answer | undefined): Layout | undefined {
  return (answer?.result ?? answer?.refusal)?.layout;
}

export function nearMatchesOf(answer: Answer | undefined): NearMatch[] {
  return (answer?.result ?? answer?.refusal)?.near_matches ?? [];
}

/** Without the rows that only wait for an answer. */
export function badRowsOf(answer: Answer | undefined): NonNullable<Refusal['rows']> {
  return (answer?.refusal?.rows ?? []).filter(({ is_question }) => !is_question);
}
