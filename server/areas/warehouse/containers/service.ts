import { DEPOSIT_CATEGORY } from '../../../../domain/containers';
import { today } from '../../../../domain/dates';
import type { Dong } from '../../../../domain/money';
import { formatQuantity } from '../../../../domain/quantity';
import { storesBeside } from '../../../http/business-scope';
import type { Context } from '../../../http/context';
import { twinIds } from '../../../http/list-twins';
import { checkReference, lockStore, lockStores, type StoreRules } from '../../../http/scope';
import { acrossStores } from '../../../http/siblings';
import { type ContainerChange, OWN_EMPTIES, postContainers } from '../../../ledgers/containers';
import { postDebt } from '../../../ledgers/debt';
import type { Posting } from '../../../ledgers/posting';
import { found, invalid, required } from '../../../messages/refusals';
import { checkDate, dueDateOf, insertApproved } from '../../../documents';
import type { TradingParty } from '../../catalogue';
import { holdWithDocument, namedParty, payWithDocument } from '../../money';
import { moves, type MoveView } from './queries';
import { checkMove, demandMove } from './rules';
import type { MoveCreate } from './schema';

/** The other store of a transfer. Its business is locked already, and the sender need not belong to it. */
export async function receiverOf(context: Context, store: StoreRules, id: number): Promise<StoreRules> {
  if (id === store.id) throw invalid('to_store_id', 'same_store');
  const beside = context.db.selectFrom('stores').select('id').where('id', 'in', storesBeside(store.id));
  if (!(await beside.where('id', '=', id).executeTakeFirst())) throw invalid('to_store_id', 'unknown_choice');
  return found((await lockStores(acrossStores(context), [id]))[0]);
}

/** What a move does to its party's balance, and to the store's empties. */
function changesOf(move: MoveCreate, party?: TradingParty): ContainerChange[] {
  const { type = 'handover', container_id, quantity } = move;
  const own = { party_id: OWN_EMPTIES, container_id, quantity };
  if (!party) return [own];
  const held = { ...own, party_id: party.id, deposit: move.deposit ?? 0 };
  // What an agent loses was never here, but a supplier's that we lose were.
  if (type === 'opening' || (type === 'loss' && party.kind === 'agent')) return [held];
  return [held, { ...own, quantity: party.kind === 'agent' ? -quantity : quantity }];
}

/** Otherwise a write-off would leave the other side owing containers. */
async function checkLoss(
  { db }: Context,
  party_id: number,
  { container_id, quantity }: MoveCreate,
): Promise<void> {
  const balance = await db
    .selectFrom('container_balances')
    .select('quantity')
    .where((eb) => eb.and({ party_id, container_id }))
    .executeTakeFirst();
  const held = Math.max(balance?.quantity ?? 0, 0);
  if (-quantity > held) throw invalid('quantity', 'loss_above_held', { max: formatQuantity(held) });
}

async function postDeposit(
  context: Context,
  posting: Posting,
  party: TradingParty,
  { charge, from_deposit, payment_method, fund_id, note }: MoveCreate,
  deposit: Dong,
): Promise<void> {
  const fund = { payment_method, fund_id };
  if ((fund_id ?? payment_method) == null) throw invalid('payment_method', 'required_choice');
  const isAgent = party.kind === 'agent';
  const { name, address } = party;
  await holdWithDocument(context, posting, DEPOSIT_CATEGORY, isAgent ? deposit : -deposit, {
    ...fund,
    name,
    address,
    note,
  });
  if (!from_deposit) return;
  // It goes out as a refund and comes back as a payment, so that the fund ends as it was.
  const payment = { ...fund, value: Math.min(charge ?? 0, -deposit) };
  await payWithDocument(context, posting, party, isAgent ? 'receipt_voucher' : 'payment_voucher', payment);
}

/** Posts a move in a store that the caller has locked, and asks for no permission. */
export async function postContainerMove(
  context: Context,
  store: StoreRules,
  move: MoveCreate,
): Promise<MoveView> {
  const { db } = context;
  const { type = 'handover', container_id, quantity, note } = move;
  const [date, deposit, charge] = [move.date ?? today(), move.deposit ?? 0, move.charge ?? 0];
  const party = await namedParty(context, store.id, move);
  await checkReference(context, 'containers', store.id, 'container_id', container_id);
  checkMove(move);
  if (party && type === 'loss') await checkLoss(context, party.id, move);
  const receiver =
    type === 'transfer'
      ? await receiverOf(context, store, required('to_store_id', move.to_store_id))
      : undefined;
  checkDate(receiver ? [store, receiver] : [store], date);

  const due_date = party && charge > 0 ? dueDateOf({ date }, null, party) : null;
  const about = {
    store_id: store.id,
    to_store_id: receiver?.id,
    party_id: party?.id,
    sales_id: party?.sales_id,
  };
  const { posting } = await insertApproved(
    context,
    { ...about, kind: 'container_move', date, due_date, note, sub_total: charge, total: charge },
    note,
  );
  const { document_id } = posting;
  const to_container_id =
    receiver && (await twinIds(db, 'containers', store.id, receiver.id)).get(container_id);
  await db
    .insertInto('container_moves')
    .values({ document_id, store_id: store.id, type, container_id, to_container_id, quantity, deposit })
    .execute();

  const arrival = receiver && {
    store_id: receiver.id,
    party_id: OWN_EMPTIES,
    container_id: found(to_container_id),
    quantity: -quantity,
  };
  await postContainers(db, posting, changesOf(move, party).concat(arrival ?? []));
  if (party && charge > 0) await postDebt(db, posting, { party, amount: charge, due_date });
  if (party && deposit !== 0 && type !== 'opening') await postDeposit(context, posting, party, move, deposit);
  return moves.created(context, document_id);
}

export async function createMove(context: Context, move: MoveCreate): Promise<MoveView> {
  demandMove(context.actor, move);
  return postContainerMove(context, await lockStore(context, move.store_id), move);
}
