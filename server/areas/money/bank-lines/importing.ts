import type { z } from 'zod';
import { today } from '../../../../domain/dates';
import { recordChange } from '../../../http/audit';
import type { Context } from '../../../http/context';
import type { Call } from '../../../http/route';
import { peekAtStore } from '../../../http/scope';
import { fileReader } from '../../../intake/queue';
import { sheetRequestOf } from '../../../intake/schema';
import { badRows, describeLayout, describeWarnings, faultyFile } from '../../../intake/wording';
import { lockAccount, requireAccount } from './accounts';
import { refuseOtherFunds } from './elsewhere';
import { recordStatement } from './record';
import type { StatementImport, StatementResult } from './schema';
import { statementFormat } from './statements/format';
import type { Reading, Statement, StatementRequest } from './statements/read';
import { matchWaiting } from './waiting';

type ImportCall = Call<unknown, StatementImport>;

const readInTurn = fileReader<StatementRequest, Reading>(
  'statement-worker',
  new URL('./statements/statement-worker.ts', import.meta.url),
);

/** Takes no lock. */
export async function readUpload(context: Context, { body, language }: ImportCall): Promise<Statement> {
  const { id, store_id, account_number } = await requireAccount(context, body.fund_id);
  await peekAtStore(context, store_id);
  const saved = await context.db
    .selectFrom('statement_layouts')
    .selectAll()
    .where('fund_id', '=', id)
    .executeTakeFirst();
  context.meter?.begin('reading', 0);
  const read = await readInTurn(
    {
      ...sheetRequestOf(body),
      date_order: body.date_order ?? undefined,
      account_number,
      known: saved && { signature: saved.signature, mapping: JSON.parse(saved.mapping) },
      today: today(),
    },
    context.meter?.signal,
  );
  if ('faults' in read) throw faultyFile(language, statementFormat, read);
  if ('problems' in read)
    throw badRows(language, read.problems).with({
      layout: describeLayout(language, statementFormat, read.layout),
    });
  return read;
}

export async function importStatement(
  context: Context,
  { body, language }: ImportCall,
  { steps, source, known, warnings, account_number }: Statement,
): Promise<z.input<typeof StatementResult>> {
  const account = await lockAccount(context, body.fund_id);
  if (body.mapping || body.header_row != null) {
    const layout = { signature: known.signature, mapping: JSON.stringify(known.mapping) };
    await context.db
      .insertInto('statement_layouts')
      .values({ fund_id: account.id, ...layout })
      .onConflict((conflict) => conflict.column('fund_id').doUpdateSet(layout))
      .execute();
  }
  const transfers = steps.map((step) => ({
    ...step,
    note: step.note ?? '',
    amount: step.principal + step.fee,
    // A charge that adds nothing to the row's amount is in it already.
    fee: step.fee || 0 - Math.abs(step.charges),
    balance: step.balance_after,
    has_own_balance: step.balance !== undefined,
  }));
  await refuseOtherFunds(context.db, account, account_number, transfers);
  await matchWaiting(context, account.id);
  const counts = await recordStatement(context, account, source, transfers);
  await recordChange(context, {
    entity: 'bank_statement',
    id: account.id,
    storeId: account.store_id,
    label: account.name,
    action: 'created',
    after: {
      file_name: body.file_name ?? null,
      new_lines: counts.created,
      known_lines: counts.skipped,
      matched: counts.matched,
    },
  });
  return { ...counts, warnings: describeWarnings(language, warnings) };
}
