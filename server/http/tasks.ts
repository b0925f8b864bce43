import type { FastifyReply } from 'fastify';
import type { Language } from '../../domain/languages';
import type { Progress, TaskKind } from '../../domain/tasks';
import { conflict, Refusal } from '../messages/refusals';
import { message, translate } from '../messages/translate';
import type { Actor, Meter, Services } from './context';
import { wordRefusal } from './error-handler';

interface TaskOptions {
  kind: TaskKind;
  /** For work whose only result is its reply: it stops when its caller hangs up. */
  endsWithCaller?: boolean;
  onProgress?(progress: Progress): void;
}

/** Runs long work so that its caller can follow it by `GET /tasks`, and stop it. Stopped work is refused with 409. */
export async function asTask<Result>(
  { services, reply, language }: { services: Services; reply: FastifyReply; language: Language },
  actor: Actor,
  { kind, endsWithCaller, onProgress }: TaskOptions,
  work: (meter: Meter) => Promise<Result>,
): Promise<Result> {
  const { standing, signal, stop, end } = services.tasks.begin(actor.id, kind);
  if (endsWithCaller) {
    if (reply.raw.destroyed) stop();
    reply.raw.once('close', stop);
  }
  function report(progress: Progress): void {
    signal.throwIfAborted();
    Object.assign(standing, progress);
    onProgress?.(progress);
  }
  try {
    const result = await work({
      signal,
      begin: (stage, total) => report({ stage, done: 0, total }),
      advance: (count) =>
        report({ stage: standing.stage, done: standing.done + count, total: standing.total }),
    });
    end({ state: 'done', message: translate(language, message('success')) });
    return result;
  } catch (thrown) {
    const error = signal.aborted ? conflict('task_stopped') : thrown;
    const refusal = error instanceof Refusal ? error : new Refusal(500, message('server_error'));
    end({ state: signal.aborted ? 'stopped' : 'failed', message: wordRefusal(language, refusal).message });
    throw error;
  }
}
