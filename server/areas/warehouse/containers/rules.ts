import type { Permission } from '../../../../domain/permissions';
import { can, demand } from '../../../http/access';
import type { Actor } from '../../../http/context';
import { invalid } from '../../../messages/refusals';
import type { MoveCreate } from './schema';

/** Refuses what a move of its type cannot say. */
export function checkMove(move: MoveCreate): void {
  const { type = 'handover', quantity, deposit, charge, from_deposit, to_store_id } = move;
  const partyField = move.agency_id == null ? 'supplier_id' : 'agency_id';
  const hasParty = move[partyField] != null;
  if (!hasParty && (type === 'handover' || type === 'loss')) throw invalid('agency_id', 'one_party');

  const misplaced = Object.entries({
    [partyField]: hasParty && (type === 'adjustment' || type === 'transfer'),
    deposit: deposit && !hasParty,
    charge: charge && type !== 'loss',
    from_deposit: from_deposit && !(charge && deposit && deposit < 0),
    to_store_id: to_store_id != null && type !== 'transfer',
  }).find(([, isMisplaced]) => isMisplaced);
  if (misplaced) throw invalid(misplaced[0], 'not_on_this_move');
  if ((type === 'loss' || type === 'transfer') && quantity >= 0)
    throw invalid('quantity', 'max_value', { max: -1 });
  if (quantity === 0 && !deposit) throw invalid('quantity', 'not_zero');
}

/** Whoever may call the route holds one of these. */
export const MOVERS: Permission[] = ['inventory-create', 'takings-create', 'debt-update'];

/** Whoever deals with a party's money may count its empties too. Forgiving or stating a balance is for the debts' keeper. */
export function demandMove(
  actor: Actor,
  { type = 'handover', agency_id, supplier_id, deposit }: MoveCreate,
): void {
  if (agency_id == null && supplier_id == null) return demand(actor, 'inventory-create');
  if (type !== 'handover') demand(actor, 'debt-update');
  const isCounting = type === 'handover' && !can(actor, 'inventory-create');
  if (isCounting || (deposit && type !== 'opening'))
    demand(actor, agency_id == null ? 'abilities-create' : 'takings-create');
}
