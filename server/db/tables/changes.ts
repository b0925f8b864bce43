import type { Generated } from 'kysely';
import type { Day } from '../../../domain/dates';
import type { DocumentKind } from '../../../domain/documents';
import type { Flag } from '../flag';
import type { PartyKind } from './catalogue';

/** A product's units and prices are part of it, and a store's funds, price lists and promotions are part of the store. */
type RecordType = 'store' | 'product' | PartyKind | DocumentKind;

/** `order@7` is an order that has left the sight of the sales person 7, or come into it. */
export type ChangeType = RecordType | 'stock' | 'incoming_transfer' | `${RecordType}@${number}`;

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
