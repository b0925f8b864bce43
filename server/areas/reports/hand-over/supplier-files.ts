import { within } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { type DateFilters, rangeOf } from '../../../http/list';
import { inScope } from '../../../http/scope';
import { claimDayOf } from '../../tax';
import { leavesATrace } from './misa-queries';

/** The kept e-invoices of the stock-ins that the period books, or whose VAT it claims. */
export function selectSupplierFiles({ db, actor }: Context, period: DateFilters) {
  const range = rangeOf(period);
  return db
    .selectFrom('bill_files as f')
    .innerJoin('documents as d', 'd.id', 'f.document_id')
    .select(['f.name', 'f.content'])
    .where(inScope(actor, 'f.store_id'))
    .where('d.status', '<>', 'draft')
    .where((eb) => eb.or([within('d.listed_on', range), within(claimDayOf('d'), range)]))
    .where(leavesATrace(period))
    .orderBy('f.id');
}
