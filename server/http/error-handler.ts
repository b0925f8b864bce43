import type { FastifyReply, FastifyRequest } from 'fastify';
import { distinct } from '../../domain/collections';
import type { Language } from '../../domain/languages';
import { LIMITS } from '../../domain/limits';
import { isForeignKeyViolation, isOutOfRoom, isUnavailable } from '../db/errors';
import type { Label, MessageKey } from '../../locales';
import { conflict, type Problem, Refusal } from '../messages/refusals';
import { isLabel, languageOf, message, translate } from '../messages/translate';

const MAX_PROBLEMS = 200;
const PROBLEMS_IN_MESSAGE = 3;

const callerLanguages = new WeakMap<FastifyRequest, Language>();

/** Once the caller is known, so is whether it reads a shop's words. */
export function answerIn(request: FastifyRequest, language: Language): void {
  callerLanguages.set(request, language);
}

export function languageFor(request: FastifyRequest): Language {
  return callerLanguages.get(request) ?? languageOf(request.headers['accept-language']);
}

export function labelOf(path: string): Label | undefined {
  return path.split(/[.[]/).findLast(isLabel);
}

function describe(
  language: Language,
  problems: readonly Problem[],
): { message: string; errors: Record<string, string[]> } {
  const errors = new Map<string, string[]>();
  for (const { field, message: text } of problems.slice(0, MAX_PROBLEMS)) {
    errors.set(field, [...(errors.get(field) ?? []), translate(language, text, labelOf(field))]);
  }
  const texts = distinct([...errors.values()].flat());
  return { message: texts.slice(0, PROBLEMS_IN_MESSAGE).join('\n'), errors: Object.fromEntries(errors) };
}

export function wordRefusal(language: Language, { reason, problems }: Refusal): { message: string } {
  return problems.length > 0 ? describe(language, problems) : { message: translate(language, reason) };
}

function asRefusal(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  // References in a request are checked before writing, so only a deletion can break one.
  if (isForeignKeyViolation(error)) return conflict('in_use');
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  if (status === 413)
    return new Refusal(413, message('too_large', { megabytes: LIMITS.jsonBytes / 2 ** 20 }));
  return status >= 400 && status < 500 ? new Refusal(400, message('malformed_request')) : undefined;
}

/** A fault of the server's. One that its operator can put right is named. */
function asFailure(error: unknown): { status: number; key: MessageKey } {
  if (isOutOfRoom(error)) return { status: 507, key: 'disk_full' };
  if (isUnavailable(error)) return { status: 503, key: 'database_unavailable' };
  return { status: 500, key: 'server_error' };
}

export function errorReply(error: unknown, request: FastifyRequest): { status: number; body: object } {
  const language = languageFor(request);
  const refusal = asRefusal(error);
  if (!refusal) {
    request.log.error({ req: request, err: error }, 'request failed');
    const { status, key } = asFailure(error);
    return { status, body: { message: translate(language, message(key)), request_id: request.id } };
  }
  return { status: refusal.status, body: { ...wordRefusal(language, refusal), ...refusal.details } };
}

export function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { status, body } = errorReply(error, request);
  return reply.code(status).send(body);
}
