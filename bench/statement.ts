import { formatDay, today } from '../domain/dates';
import { report } from './report';
import { type Sokho, startSokho } from './servers';
import { timeOf } from './timing';

const AGENTS = 200;
/** One line in this many has no code. */
const UNCODED = 6;

async function timeImport(server: Sokho, codes: readonly string[], lines: number): Promise<number> {
  const { id } = await server.post('/funds', { name: `Tài khoản ${lines}`, kind: 'banking' });
  let balance = 0;
  const rows = Array.from({ length: lines }, (_, nth) => {
    const amount = 100_000 * (1 + (nth % 7));
    const note = nth % UNCODED ? `MBVCB.${nth}.${codes[nth % AGENTS]}.CT tu 0071000123456` : 'chuyen tien';
    balance += amount;
    return [formatDay(today()), `FT${nth}`, '', amount, balance, note].join();
  });
  const body = new FormData();
  body.set('fund_id', String(id));
  body.set(
    'file',
    new Blob([['Ngày giao dịch,Số tham chiếu,Ghi nợ,Ghi có,Số dư,Mô tả', ...rows].join('\n')]),
  );
  return timeOf(async () => {
    const { matched } = await server.post<{ matched: number }>('/bank-lines/import', body);
    if (matched !== lines - Math.ceil(lines / UNCODED))
      throw new Error(`${matched} of ${lines} lines were matched`);
  });
}

export async function statement(): Promise<void> {
  const server = await startSokho();
  const codes = [];
  for (let nth = 0; nth < AGENTS; nth++) {
    const agent = { name: `Đại lý ${nth}`, phone: '0900000001', address: 'Huế' };
    codes.push((await server.post<{ payment_code: string }>('/agency/upsert', agent)).payment_code);
  }
  // Starts the process that reads files, which would otherwise count against the smaller one.
  await timeImport(server, codes, 200);
  const [small, large] = [await timeImport(server, codes, 500), await timeImport(server, codes, 5_000)];
  report('Import and match 5,000 bank lines, once', large, { name: 'at 500', ms: small }, 12);
}
