import { localPhone } from '../../../../domain/phone';
import { matches } from '../../../db/expressions';
import type { Context } from '../../../http/context';
import { lockStore } from '../../../http/scope';
import { invalid } from '../../../messages/refusals';
import { agentRules, type Party, saveParty, selectParties } from '../../catalogue';
import type { CounterCustomerCreate } from './schema';

/** A number is one customer's, so a second request, or another till's, finds the first. */
export async function customerByPhone(context: Context, input: CounterCustomerCreate): Promise<Party> {
  const { id: store_id } = await lockStore(context, input.store_id);
  const phone = localPhone(input.phone);
  const alike = await selectParties(context, 'agent')
    .where('p.store_id', '=', store_id)
    // Without the 0, which a stored number may have as +84.
    .where(matches(phone.slice(1), 'p.search_text'))
    .orderBy('p.status', 'desc')
    .orderBy('p.id')
    .execute();
  const known = alike.find((agent) => localPhone(agent.phone) === phone);
  if (known?.status === 0) throw invalid('phone', 'phone_of_inactive', { name: known.name });
  return (
    known ?? saveParty(context, { ...agentRules, needs: ['phone'] }, { store_id, phone, name: input.name })
  );
}
