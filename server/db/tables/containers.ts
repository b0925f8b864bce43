import type { Generated } from 'kysely';
import type { MoveType } from '../../../domain/containers';
import type { Dong } from '../../../domain/money';
import type { NamedTable } from './catalogue';
import type { Entry } from './ledgers';

interface Held {
  store_id: number;
  /** 0 is the store's own empties. */
  party_id: number;
  container_id: number;
  /** Whole containers: what an agent holds of ours, or what we hold of a supplier's. */
  quantity: number;
  /** What whoever holds them has paid for that. */
  deposit: Dong;
}

export interface ContainerTables {
  containers: NamedTable & { deposit: Generated<Dong> };
  container_moves: Omit<Held, 'party_id'> & {
    document_id: number;
    type: MoveType;
    to_container_id: number | null;
  };
  container_entries: Entry & Held;
  container_balances: Held & { id: Generated<number> };
}
