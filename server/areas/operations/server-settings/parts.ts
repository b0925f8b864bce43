import { z } from 'zod';
import { BY_DEMO } from '../../../../domain/server-settings';
import { out } from '../../../http/replies';
import type { Call, Endpoint, Route } from '../../../http/route';
import { conflict, type Refusal } from '../../../messages/refusals';
import { type Message, translate } from '../../../messages/translate';
import { type RemoteReply, request } from '../../../remote/request';
import type { Settings } from '../../../runtime/settings';

// What the settings share.

export const PATH = '/server-settings';
export const ACCESS = { permission: 'super-admin' } as const;
const PATIENCE_MS = 10_000;

export const FixedBy = out.maybeText.meta({
  description: `The environment variable that wins over this setting, or \`${BY_DEMO}\``,
});

/** The demo calls nothing outside itself, so it fixes every setting that would. */
export function fixedBy(settings: Settings, variable: keyof Settings): string | null {
  if (settings.IS_DEMO) return BY_DEMO;
  return settings[variable] === undefined ? null : variable;
}

export function refuseIfFixed(fixer: string | null): void {
  if (fixer) throw conflict('setting_fixed');
}

/** Tries what is typed, and saves nothing. It has no transaction, which would hold sales up during the call. */
export function trialRoute<Body extends z.ZodType>(
  spec: Endpoint & { body: Body },
  attempt: (call: Call<unknown, z.output<Body>>) => Promise<Message>,
): Route {
  return {
    ...spec,
    method: 'POST',
    access: ACCESS,
    response: z.object({ message: z.string() }),
    handle: async (call) => ({
      message: translate(call.language, await attempt(call as Call<unknown, z.output<Body>>)),
    }),
  };
}

/** Why a host was not reached, from the system's code or words. */
export function unreached(host: string, cause: string): Refusal {
  if (/ENOTFOUND|EAI_AGAIN|EDNS/.test(cause)) return conflict('host_unknown', { host });
  if (cause.includes('ECONNREFUSED')) return conflict('host_refuses', { host });
  return conflict(/CERT|SSL|SIGNATURE/i.test(cause) ? 'host_untrusted' : 'host_silent', { host });
}

/** A GET that carries no secret. */
export function knockAt(url: string): Promise<RemoteReply> {
  return request(url, { signal: AbortSignal.timeout(PATIENCE_MS) }, (cause) =>
    unreached(new URL(url).host, cause),
  );
}
