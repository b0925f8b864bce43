import { type Api, formOf, ok } from './api';
import { nextSerial } from './accounts';
import { today } from '../../domain/dates';

export const ACCOUNT = '0011000000001';

export const dmy = (day: string) => day.split('-').toReversed().join('/');

/** A reference, a signed amount, a note, and a day other than today. */
export type Transfer = [reference: string, amount: number, note: string, date?: string];

/** As Vietcombank's short statement has them: no times and no balances. */
export function statement(transfers: Transfer[]): string {
  const rows = transfers.map(([reference, amount, note, date = today()]) =>
    [
      dmy(date),
      reference,
      amount < 0 ? -amount : '',
      amount > 0 ? amount : '',
      `"${note.replaceAll('"', '""')}"`,
    ].join(),
  );
  return ['Ngày giao dịch,Số tham chiếu,Số tiền ghi nợ,Số tiền ghi có,Mô tả', ...rows].join('\n');
}

/** A new bank account, with the steps of its statements. */
export async function openAccount(api: Api, fields: object = {}) {
  const details = { kind: 'banking', bank_bin: '970436', account_number: ACCOUNT };
  const { id: fund_id } = await ok(
    api.post('/funds', { name: `Tài khoản ${nextSerial()}`, ...details, ...fields }),
  );
  const send = (content: string | Uint8Array, more: object = {}) =>
    api.post('/bank-lines/import', formOf({ fund_id, ...more, file: new File([content], 'sao-ke') }));
  const step = (verb: string) => (line: { id: number }, body?: object) =>
    api.post(`/bank-lines/${verb}/${line.id}`, body);
  return {
    fund_id,
    send,
    /** Gives created, skipped and matched. */
    async bring(content: Transfer[] | string | Uint8Array, more?: object) {
      const { created, skipped, matched } = await ok(
        send(Array.isArray(content) ? statement(content) : content, more),
      );
      return [created, skipped, matched];
    },
    /** Oldest first. */
    lines: (query?: object) =>
      ok(api.get('/bank-lines', { fund_id, sort_by: 'id', sort_direction: 'asc', per_page: 100, ...query })),
    match: step('match'),
    ignore: step('ignore'),
    undo: step('undo'),
    balance: async () => (await ok(api.get(`/funds/${fund_id}`))).balance,
    reconciled: async () => (await ok(api.get('/bank-lines/accounts'))).find(({ id }) => id === fund_id),
  };
}
