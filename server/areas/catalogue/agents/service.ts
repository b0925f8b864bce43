import { LIMITS } from '../../../../domain/limits';
import { codeFromName } from '../../../../domain/text';
import { demand } from '../../../http/access';
import { checkPriceList } from '../../../http/business-scope';
import type { Context } from '../../../http/context';
import { forbidden } from '../../../messages/refusals';
import { requireSalesStaff } from '../../access';
import {
  isCodeTaken,
  type Party,
  type PartyPlace,
  type PartyRules,
  saveParty,
  storeTradingWith,
} from '../parties';
import type { AgencySave } from './schema';

const ROOM_FOR_NUMBER = 6;
const CREDIT_TERMS = ['credit_limit', 'payment_days'] as const;

/** The code of a name, and then the same with each number. */
export function* agentCodes(name: string): Generator<string, never> {
  const base =
    codeFromName(name)
      .slice(0, LIMITS.name - ROOM_FOR_NUMBER)
      .toWellFormed() || 'KH';
  yield base;
  for (let number = 2; ; number++) yield `${base}${number}`;
}

async function uniqueCode(place: PartyPlace, name: string): Promise<string> {
  const codes = agentCodes(name);
  let code = codes.next().value;
  while (await isCodeTaken(place, code)) code = codes.next().value;
  return code;
}

export const agentRules: PartyRules = {
  kind: 'agent',
  area: 'customer',
  codeField: 'agency_code',
  async settle({ db, actor }, { storeId, businessId, current }, input) {
    const { sales_id, price_list_id } = input;
    // Whoever chooses an agent's list sets prices.
    if (price_list_id !== undefined && price_list_id !== (current?.price_list_id ?? null)) {
      demand(actor, 'product-update');
      await checkPriceList(db, businessId, price_list_id);
    }
    if (actor.isSalesStaff) {
      const changesCredit = CREDIT_TERMS.some(
        (term) => input[term] !== undefined && input[term] !== (current?.[term] ?? null),
      );
      if (changesCredit || (sales_id ?? actor.id) !== actor.id) throw forbidden();
      return { sales_id: actor.id };
    }
    if (sales_id != null && sales_id !== current?.sales_id)
      await requireSalesStaff(db, storeId, 'sales_id', sales_id);
    return {};
  },
  async automaticCode(place, name) {
    const { db, current } = place;
    const isFixed =
      current &&
      (!current.code_follows_name || current.name === name || (await storeTradingWith(db, current)));
    return isFixed ? { code: current.code } : { code: await uniqueCode(place, name), code_follows_name: 1 };
  },
};

export function saveAgent(context: Context, { agency_code, ...input }: AgencySave): Promise<Party> {
  return saveParty(context, agentRules, { ...input, code: agency_code });
}
