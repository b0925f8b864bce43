import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { type Loopback, serveOnLoopback } from '../../remote/loopback';
import { API_PATH, type CallName, CALLS, LOGIN_PATH } from '../protocol';
import { type MockAccount, type MockInvoice, newAccount } from './account';
import { Answer, badRequest, gatewayError, serverError } from './answers';
import { HANDLERS } from './calls';
import { plainPdf, type Renderer } from './files';

export { CLOSED_TAX_CODE, MOCK_PASSWORD, type MockInvoice } from './account';

const TOKEN_SECONDS = 300;

const EXPIRED: Record<MockAccount['expiryShape'], () => Answer> = {
  http_401: () => new Answer(401, { error: 'Unauthorized' }),
  http_500: serverError,
  xml: () => new Answer(200, '<InvalidTokenException><error>invalid_token</error></InvalidTokenException>'),
};

interface MockOptions {
  /** Where the invoices are kept between runs. */
  file?: string;
  render?: Renderer;
}

export interface MockViettel extends Loopback {
  /** Any user name has an account. */
  account(username: string): MockAccount;
}

function loadAccounts(file?: string): Map<string, MockAccount> {
  const saved =
    file && existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as [string, MockInvoice[]][]) : [];
  return new Map(saved.map(([username, invoices]) => [username, newAccount(invoices)]));
}

function saveAccounts(file: string, accounts: Map<string, MockAccount>): void {
  writeFileSync(
    `${file}.new`,
    JSON.stringify([...accounts].map(([username, { invoices }]) => [username, invoices])),
  );
  renameSync(`${file}.new`, file);
}

/** A stand-in for Viettel S-Invoice. */
export async function startMockViettel({ file, render = plainPdf }: MockOptions = {}): Promise<MockViettel> {
  const accounts = loadAccounts(file);
  const holders = new Map<string, MockAccount>();

  function accountOf(username: string): MockAccount {
    const account = accounts.get(username) ?? newAccount();
    accounts.set(username, account);
    return account;
  }

  function signIn(text: string): Answer {
    const { username, password } = JSON.parse(text) as { username: string; password: string };
    const account = accountOf(username);
    account.calls.push('login');
    if (account.down.includes('login')) return gatewayError();
    // It echoes the password, which a client must not pass on.
    if (password !== account.password)
      return badRequest('INVALID_USER_PASSWORD', `Sai mật khẩu: ${password}`);
    const access_token = randomUUID();
    account.tokens.set(access_token, Date.now() + TOKEN_SECONDS * 1_000);
    holders.set(access_token, account);
    return new Answer(200, { access_token, token_type: 'bearer', expires_in: String(TOKEN_SECONDS) });
  }

  async function answer(request: IncomingMessage): Promise<Answer> {
    const { url = '', headers } = request;
    const text = await readText(request);
    if (url === LOGIN_PATH) return signIn(text);
    const name = (Object.keys(CALLS) as CallName[]).find((one) =>
      `${url}/`.startsWith(`${API_PATH}${CALLS[one]}/`),
    );
    if (!name) return new Answer(404, '<html>Not Found</html>');

    const token = headers.cookie?.replace('access_token=', '') ?? '';
    const account = holders.get(token);
    if (!account || (account.tokens.get(token) ?? 0) <= Date.now())
      return EXPIRED[account?.expiryShape ?? 'http_401']();
    account.calls.push(name);
    await account.beforeCall?.(name);
    if (account.down.includes(name)) return gatewayError();
    const seller = url.slice(`${API_PATH}${CALLS[name]}/`.length);
    const result = await HANDLERS[name]({ account, seller, text, render });
    if (file && name === 'create') saveAccounts(file, accounts);
    return result;
  }

  const server = await serveOnLoopback((request) =>
    answer(request).catch((error: unknown) => (error instanceof Answer ? error : serverError(String(error)))),
  );
  return { ...server, account: accountOf };
}
