import { nextFreeCode } from '../../../db/counters';
import type { Db } from '../../../db/types';
import { checkReference } from '../../../http/scope';
import { isCodeTaken, type PartyRules, SUPPLIER_PREFIX } from '../parties';

export function nextSupplierCode(
  db: Db,
  storeId: number,
  isTaken: (code: string) => Promise<boolean>,
): Promise<string> {
  return nextFreeCode(db, storeId, SUPPLIER_PREFIX, isTaken);
}

export const supplierRules: PartyRules = {
  kind: 'supplier',
  area: 'supplier',
  codeField: 'supplier_code',
  async settle(context, { storeId }, { group_id }) {
    await checkReference(context, 'supplier_groups', storeId, 'group_supplier_id', group_id);
    return {};
  },
  automaticCode: async (place) => ({
    code:
      place.current?.code ??
      (await nextSupplierCode(place.db, place.storeId, (code) => isCodeTaken(place, code))),
  }),
};
