import { report } from './report';
import { startSokho } from './servers';
import { timeOf } from './timing';
import { statementOf } from './wide/bank-lines';

const AGENTS = 200;

export async function statement(): Promise<void> {
  const server = await startSokho();
  const codes: string[] = [];
  for (let nth = 0; nth < AGENTS; nth++) {
    const agent = { name: `Đại lý ${nth}`, phone: '0900000001', address: 'Huế' };
    codes.push((await server.post<{ payment_code: string }>('/agency/upsert', agent)).payment_code);
  }
  const timeImport = async (lines: number): Promise<number> =>
    timeOf(await statementOf(server, codes, lines));
  // Starts the process that reads files, which would otherwise count against the smaller one.
  await timeImport(200);
  const [small, large] = [await timeImport(500), await timeImport(5_000)];
  report('Import and match 5,000 bank lines, once', large, { name: 'at 500', ms: small }, 12);
}
