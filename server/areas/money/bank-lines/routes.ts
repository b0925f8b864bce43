import { sql } from 'kysely';
import { z } from 'zod';
import { LIMITS } from '../../../../domain/limits';
import { sumOf } from '../../../db/expressions';
import { sheetOfExport, storeSheets } from '../../../http/export';
import { Id } from '../../../http/fields';
import { IdFilter } from '../../../http/list';
import { summed } from '../../../http/list-routes';
import type { Module } from '../../../http/modules';
import { listRoutes, recordRoutes } from '../../../http/record-routes';
import { out } from '../../../http/replies';
import { readRoute, type Route, writeRoute } from '../../../http/route';
import { furtherChecks } from '../../../books';
import { documentCancelling } from '../../../documents';
import { requireAccount } from './accounts';
import { checkLines } from './checks';
import { importStatement, readUpload } from './importing';
import { deleteLines, ignoreLine, matchLine, reopenLines, undoLine } from './matching';
import { bankLines, lineList } from './queries';
import { reconcile, unlinkedList } from './reconciliation';
import {
  BankLine,
  LineMatch,
  Reconciliation,
  StatementImport,
  StatementRefusal,
  StatementResult,
  Suggestion,
} from './schema';
import { suggestionsFor } from './suggestions';
import { matchAgain } from './waiting';

const PATH = '/bank-lines';
const readers = { permission: 'abilities-list' } as const;
const writers = { method: 'POST', permission: 'abilities-create' } as const;

const step = (verb: string, summary: string) =>
  ({ ...writers, path: `${PATH}/${verb}/:id`, name: `${verb}BankLine`, summary, data: BankLine }) as const;

const routes: Route[] = [
  ...listRoutes(
    {
      ...readers,
      path: PATH,
      name: 'listBankLines',
      summary: 'A page of the transfers that banks reported',
      beside: true,
    },
    lineList,
    {
      title: 'bank_lines',
      columns: [
        ['fund', 'text', 'fund_name'],
        ['date', 'day'],
        ['signed_amount', 'money', 'amount'],
        ['note', 'text'],
        ['reference', 'text'],
        ['payer_name', 'text'],
        ['payer_account', 'text'],
        ['status', 'choice'],
        ['reason', 'choice'],
        ['voucher', 'text', ({ vouchers }) => vouchers.map(({ code }) => code).join(', ')],
      ],
    },
    summed({
      money_in: sumOf('l.amount', sql`l.amount > 0`),
      money_out: sumOf(sql`-l.amount`, sql`l.amount < 0`),
    }),
  ),
  ...listRoutes(
    {
      ...readers,
      path: `${PATH}/vouchers`,
      name: 'listUnlinkedVouchers',
      summary: "A page of bank accounts' vouchers that no line shows",
    },
    unlinkedList,
    {
      title: 'unlinked_vouchers',
      columns: [
        ['code', 'text'],
        ['date', 'day'],
        ['party', 'text', 'name'],
        ['signed_amount', 'money', 'amount'],
        ['note', 'text'],
      ],
    },
  ),
  ...recordRoutes({
    path: PATH,
    name: 'BankLine',
    area: 'abilities',
    data: BankLine,
    read: { load: bankLines.load },
    destroy: { summary: 'Delete lines that have no voucher: all or none', run: deleteLines },
  }),
  readRoute(
    {
      ...readers,
      path: `${PATH}/accounts`,
      name: 'reconcileBankAccounts',
      summary: "Each account's balance at the bank and in the books, and what lies between",
      query: z.object({ store_id: IdFilter }),
      data: z.array(Reconciliation),
    },
    ({ actor }, { services, query }) =>
      services.database.scan((db) => reconcile({ db, actor }, query.store_id)),
  ),
  readRoute(
    {
      ...readers,
      path: `${PATH}/suggestions/:id`,
      name: 'listBankLineSuggestions',
      summary: 'What an open line may be, the likeliest first',
      data: z.array(Suggestion),
    },
    (context, { id }) => suggestionsFor(context, id),
  ),
  writeRoute(
    {
      ...writers,
      path: `${PATH}/import`,
      name: 'importBankStatement',
      summary: "Add a statement's new transfers, and book those with a payment code: all or nothing",
      body: StatementImport,
      multipart: true,
      maxFileBytes: LIMITS.importBytes,
      data: StatementResult,
      refusal: StatementRefusal,
      task: 'statement',
      prepare: readUpload,
      long: async (context, { body }, { steps }) => ({
        storeId: (await requireAccount(context, body.fund_id)).store_id,
        records: steps.length,
      }),
    },
    importStatement,
  ),
  writeRoute(
    {
      ...writers,
      path: `${PATH}/retry`,
      name: 'retryBankLines',
      summary: "Try the payment codes of an account's open lines again",
      body: z.object({ fund_id: Id }),
      data: z.object({ matched: out.count }),
    },
    (context, { body }) => matchAgain(context, body.fund_id),
  ),
  writeRoute({ ...step('match', 'Book an open line'), body: LineMatch }, (context, { id, body }) =>
    matchLine(context, id, body),
  ),
  writeRoute(step('ignore', 'Set an open line aside, with no voucher'), (context, { id }) =>
    ignoreLine(context, id),
  ),
  writeRoute(
    step('undo', 'Open a line again. Cancelling what its match posted needs `abilities-delete`'),
    (context, { id }) => undoLine(context, id),
  ),
];

export const bankLineModule: Module = {
  tag: 'bank lines',
  routes,
  plugs: [
    documentCancelling.plug(reopenLines),
    furtherChecks.plug(checkLines),
    storeSheets.plug(sheetOfExport('exportBankLines')),
  ],
};
