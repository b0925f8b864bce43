import { z } from 'zod';
import type { InvoiceFailure } from '../../domain/invoices';
import { type Trouble, ViettelError } from './errors';

const MAX_REASON_LENGTH = 400;
const MAX_RAW_LENGTH = 4_000;

const FAILURES: readonly [RegExp, InvoiceFailure][] = [
  [/INVALID_USER_PASSWORD/, 'sign_in'],
  [/BUYER_/, 'buyer'],
  [/TEMPLATE_NOT_FOUND|INVOICE_SERIAL_NOT_FOUND|TAX_CODE_INVALID|NullPointerException/, 'template'],
  [/OUT_OF_INVOICE_NO/, 'numbers'],
  [/INVALID_DECIMAL_POINT/, 'decimals'],
  [/EMAIL_NOT_CONFIG|EMAIL_CONFIG_NOT_ACTIVE/, 'mail'],
];

/** Codes that say nothing of whether the request was carried out. */
const INCONCLUSIVE = ['GENERAL', 'TRANSACTION_IS_BEING_PROCESSED'];

type Fields = Record<string, unknown>;

export interface RawReply {
  status: number;
  text: string;
}

function parseJson(text: string): Fields | undefined {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function isSuccess(status: number, { errorCode, code }: Fields): boolean {
  return status < 300 && [errorCode, code].every((value) => ['', '200'].includes(String(value ?? '')));
}

/** The symbolic code and the text may each be in any of several fields. */
function explain(text: string, json: Fields | undefined): { code?: string; words?: string } {
  if (!json)
    return {
      words: text
        .replace(/<[^<>]*>/g, ' ')
        .replace(/\s+/g, ' ')
        .trim(),
    };
  const texts = [
    json.errorCode,
    json.description,
    json.data,
    json.message,
    json.error_description,
    json.error,
  ].filter((value): value is string => typeof value === 'string' && value !== '');
  const isCode = (value: string): boolean => /^[A-Z][A-Z0-9_]+$/.test(value);
  const codes = texts.filter(isCode);
  return {
    code: codes.find((code) => INCONCLUSIVE.includes(code)) ?? codes[0],
    words: texts.find((value) => !isCode(value)),
  };
}

function troubleIn(
  { status, text }: RawReply,
  json: Fields | undefined,
  secrets: readonly string[],
): Trouble {
  const clean = (value: string, max: number): string =>
    secrets
      .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)])
      .reduce((rest, secret) => rest.replaceAll(secret, '***'), value)
      .replaceAll('\0', '')
      .slice(0, max);
  const { code, words } = explain(text, json);
  const isTokenRefused = status === 401 || text.includes('invalid_token');
  const isRefusal =
    json !== undefined &&
    !isSuccess(status, json) &&
    (status === 200 || status === 400 || code !== undefined) &&
    !INCONCLUSIVE.includes(code ?? '');
  const isServerError = [status, json?.code, json?.errorCode].some((value) => Number(value) >= 500);
  const known = FAILURES.find(([pattern]) => pattern.test(text))?.[1];
  const isCertain = !isServerError && (isRefusal || isTokenRefused || status === 429);
  const general = isCertain && status !== 429 ? 'refused' : 'no_answer';
  return {
    failure: known ?? (isTokenRefused ? 'sign_in' : general),
    reason: clean([words, code ?? `HTTP ${status}`].filter(Boolean).join(' · '), MAX_REASON_LENGTH),
    code,
    raw: clean(text, MAX_RAW_LENGTH),
    mayHaveActed: !isCertain,
    suggestsExpiry: isTokenRefused || (status === 500 && code === 'GENERAL'),
  };
}

/** The payload of a success. Anything else throws, with `secrets` blanked should the provider echo them. */
export function readReply<Payload>(
  reply: RawReply,
  payload: z.ZodType<Payload>,
  secrets: readonly string[],
): Payload {
  const json = parseJson(reply.text);
  const parsed = json && isSuccess(reply.status, json) ? payload.safeParse(json) : undefined;
  if (parsed?.success) return parsed.data;
  throw new ViettelError(troubleIn(reply, json, secrets));
}
