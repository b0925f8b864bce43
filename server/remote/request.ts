import { z } from 'zod';

export interface RemoteReply {
  status: number;
  headers: Headers;
  text: string;
}

const NetworkError = z.object({ cause: z.object({ code: z.string() }) });

/** One call to a provider. `noAnswer` gets a code, and never the error itself, which may quote a header. */
export async function request(
  url: string,
  init: RequestInit & { signal: AbortSignal },
  noAnswer: (reason: string) => Error,
): Promise<RemoteReply> {
  try {
    // A redirect would carry the secret to another address.
    const response = await fetch(url, { ...init, redirect: 'manual' });
    return { status: response.status, headers: response.headers, text: await response.text() };
  } catch (error) {
    throw noAnswer(
      init.signal.aborted ? 'TIMEOUT' : (NetworkError.safeParse(error).data?.cause.code ?? 'NETWORK'),
    );
  }
}
