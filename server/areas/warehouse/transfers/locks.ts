import { giveWayToLongWrite } from '../../../db/long-write';
import type { Context } from '../../../http/context';
import { chosenStore, lockStores, refuseIfExpired, type StoreRules } from '../../../http/scope';
import { conflict, found } from '../../../messages/refusals';
import type { Locked } from '../../../documents';
import { selectTransfers } from './queries';

type Side = 'store_id' | 'to_store_id';
type Stored = Locked['document'] & Record<Side, number>;

/** Locks both stores of a transfer. The caller must belong to those that `sidesOf` names, whose rules then hold. */
export async function lockTransfer(
  context: Context,
  id: number,
  sidesOf: (transfer: Stored) => readonly [Side, ...Side[]],
): Promise<Locked> {
  const { db, actor } = context;
  const read = async () => found(await selectTransfers(context).where('d.id', '=', id).executeTakeFirst());
  const { store_id, to_store_id } = await read();
  for (const side of [store_id, to_store_id]) giveWayToLongWrite(db, side);
  const both = await lockStores({ db, actor: { ...actor, isAdmin: true } }, [store_id, to_store_id]);
  const document = await read();
  if (document.to_store_id !== to_store_id) throw conflict('stale_version', { code: document.code });
  function rulesOf(side: Side): StoreRules {
    const store = found(both.find((one) => one.id === chosenStore(actor, document[side])));
    refuseIfExpired(actor, store);
    return store;
  }
  // Between businesses, sending may add products to the receiver's catalogue.
  if (document.status === 'draft' && both[0]?.business_id !== both[1]?.business_id) rulesOf('to_store_id');
  const [first, ...others] = sidesOf(document);
  return { document, stores: [rulesOf(first), ...others.map(rulesOf)] };
}
