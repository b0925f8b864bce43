import type { Generated } from 'kysely';
import type { Day } from '../../../domain/dates';
import type { Flag } from '../flag';
import type { PartyKind } from './catalogue';

/** A product's units and prices are part of it, and a store's funds, price lists and promotions are part of the store. */
export type ChangeType = 'store' | 'product' | PartyKind;

/** Triggers write it. */
export interface ChangeTables {
  changes: {
    id: Generated<number>;
    store_id: number;
    type: ChangeType;
    record_id: number;
    is_deleted: Flag;
    noticed_on: Day | null;
  };
}
