import { sql } from 'kysely';
import type { Db, Row } from '../../../db/types';
import { defineEvent } from '../../../http/modules';
import type { StoreUpdate } from './schema';

// A store's bank details are stored once, in its default bank account.

export type BankDetails = Pick<StoreUpdate, keyof StoreUpdate & `bank_${string}`> & { store_id: number };

/** A store is being saved. What was left out stays as it is. */
export const bankDetailsSent = defineEvent<BankDetails, Db>();

const ofAccount = <Column extends keyof Row<'funds'>>(column: Column) =>
  sql<Row<'funds'>[Column]>`(select ${sql.ref(`account.${column}`)} from funds as account
    where account.store_id = stores.id and account.kind = 'banking' and account.is_default = 1)`;

/** For a select from `stores`. */
export const BANK_COLUMNS = [
  ofAccount('bank_bin').as('bank_bin'),
  ofAccount('bank_name').as('bank_name'),
  ofAccount('bank_branch').as('bank_branch'),
  ofAccount('account_number').as('bank_account_number'),
  ofAccount('account_name').as('bank_account_name'),
  ofAccount('qr_id').as('bank_qr_id'),
] as const;
