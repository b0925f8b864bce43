import { z } from 'zod';
import { request as send } from '../remote/request';
import { troubleOf, ViettelError } from './errors';
import { API_PATH, LOGIN_PATH } from './protocol';
import { type RawReply, readReply } from './replies';

const RENEW_EARLY_MS = 30_000;
const SHORTEST_LIFETIME_S = 300;

const Login = z.object({
  access_token: z.string().min(1),
  expires_in: z.coerce.number().catch(SHORTEST_LIFETIME_S),
});

export interface Credentials {
  username: string;
  password: string;
}

interface Request<Payload> {
  path: string;
  /** Sent as JSON, unless it is a form. */
  body: object;
  payload: z.ZodType<Payload>;
  /** Bounds the whole call, with its sign-in and its repeat. */
  timeoutMs: number;
  /** Repeated only when the first attempt certainly did nothing. */
  isIrreversible?: boolean;
}

export type Session = <Payload>(request: Request<Payload>) => Promise<Payload>;

interface Token {
  value: string;
  renewAt: number;
}

function post(url: string, body: object, signal: AbortSignal, token?: Token): Promise<RawReply> {
  const isForm = body instanceof URLSearchParams;
  const headers = {
    accept: 'application/json',
    'content-type': isForm ? 'application/x-www-form-urlencoded' : 'application/json',
    ...(token && { cookie: `access_token=${token.value}` }),
  };
  return send(
    url,
    { method: 'POST', headers, body: isForm ? body.toString() : JSON.stringify(body), signal },
    (reason) => new ViettelError({ failure: 'no_answer', reason, mayHaveActed: true }),
  );
}

/** One account's calls. It signs in when it must, one sign-in at a time. */
export function openSession(baseUrl: string, credentials: Credentials): Session {
  const origin = baseUrl.replace(/\/+$/, '');
  let token: Token | undefined;
  let signingIn: Promise<Token> | undefined;

  async function signIn(signal: AbortSignal): Promise<Token> {
    try {
      const askedAt = Date.now();
      const reply = await post(origin + LOGIN_PATH, credentials, signal);
      const { access_token, expires_in } = readReply(reply, Login, [credentials.password]);
      token = { value: access_token, renewAt: askedAt + expires_in * 1_000 - RENEW_EARLY_MS };
      return token;
    } catch (error) {
      const { failure, reason, code, raw } = troubleOf(error);
      // However the sign-in ended, the call that needed it was not made.
      throw new ViettelError({
        failure: failure === 'no_answer' ? failure : 'sign_in',
        reason,
        code,
        raw,
        mayHaveActed: false,
      });
    }
  }

  async function validToken(signal: AbortSignal): Promise<Token> {
    if (token && Date.now() < token.renewAt) return token;
    signingIn ??= signIn(signal).finally(() => (signingIn = undefined));
    return signingIn;
  }

  async function attempt<Payload>(
    { path, body, payload }: Request<Payload>,
    signal: AbortSignal,
  ): Promise<Payload> {
    const used = await validToken(signal);
    try {
      const reply = await post(origin + API_PATH + path, body, signal, used);
      return readReply(reply, payload, [credentials.password, used.value]);
    } catch (error) {
      if (troubleOf(error).suggestsExpiry && token === used) token = undefined;
      throw error;
    }
  }

  return async (request) => {
    const signal = AbortSignal.timeout(request.timeoutMs);
    try {
      return await attempt(request, signal);
    } catch (error) {
      const { suggestsExpiry, mayHaveActed } = troubleOf(error);
      if (!suggestsExpiry || (request.isIrreversible && mayHaveActed)) throw error;
      return attempt(request, signal);
    }
  };
}
