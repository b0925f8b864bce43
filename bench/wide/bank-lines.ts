import { formatDay, today } from '../../domain/dates';
import { type Client, csvOf, formOf } from '../client';
import { cycle } from '../trade';

/** One line in this many has no code. */
const UNCODED = 6;

/** Opens an account, and gives the step that imports its statement of transfers with those payment codes. */
export async function statementOf(
  server: Client,
  codes: readonly string[],
  lines: number,
): Promise<() => Promise<void>> {
  const funds = await server.get<unknown[]>('/funds/all');
  const { id } = await server.post('/funds', { name: `Tài khoản ${funds.length}`, kind: 'banking' });
  let balance = 0;
  const rows = Array.from({ length: lines }, (_, nth) => {
    const amount = 100_000 * (1 + (nth % 7));
    const note = nth % UNCODED ? `MBVCB.${nth}.${cycle(codes, nth)}.CT tu 0071000123456` : 'chuyen tien';
    balance += amount;
    return [formatDay(today()), `FT${id}.${nth}`, '', amount, balance, note];
  });
  const file = csvOf([['Ngày giao dịch', 'Số tham chiếu', 'Ghi nợ', 'Ghi có', 'Số dư', 'Mô tả'], ...rows]);
  return async () => {
    const { matched } = await server.post<{ matched: number }>(
      '/bank-lines/import',
      formOf({ fund_id: id, file }),
    );
    if (matched !== lines - Math.ceil(lines / UNCODED))
      throw new Error(`${matched} of ${lines} lines were matched`);
  };
}
