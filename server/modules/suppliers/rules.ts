import { nextFreeCode } from '../../db/counters';
import { checkReference } from '../../http/scope';
import { isCodeTaken, type PartyRules } from '../parties';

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
      (await nextFreeCode(place.db, place.storeId, 'NCC', (code) => isCodeTaken(place, code))),
  }),
};
