import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { MOVE_TYPES } from '../../../../domain/containers';
import { formatMoney } from '../../../../domain/money';
import type { Access } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { defineList, hidden } from '../../../schema/define';
import { choice, dateRange, day, flag, money, named, picker, quantity, search } from '../../../schema/fields';
import { STORE_COLUMN } from '../../../schema/list/storeColumn';
import type { Filters, List, Row } from '../../../schema/types';
import { POSTED_STATUS_CHOICES } from '../../../ui/choices';
import type { Choice } from '../../../ui/inputs/types';
import { documentPath, screensOf } from '../../../kinds';
import { listPath } from '../../../editor/links/listPath';
import { PostingKind } from '../../../editor/links/PostingKind';
import { POSTING_CODE, postingKind, postingPath } from '../../../editor/links/postings';

export const TYPE_CHOICES: Choice[] = MOVE_TYPES.map((type) => ({
  value: type,
  label: `fields.container_${type}`,
  tone: type === 'loss' ? 'error' : type === 'handover' ? 'success' : 'secondary',
}));

export const PARTY_KINDS: Choice[] = [
  { value: 'agent', label: 'fields.agency_id' },
  { value: 'supplier', label: 'fields.supplier_id' },
];

const CONTAINER_FILTER = named('/containers', { label: 'fields.container' });
const CONTAINER = { field: 'container_name', label: 'fields.container' } as const;
const unlessZero = (amount: number): string | null => (amount === 0 ? null : formatMoney(amount));
const DEPOSIT = {
  field: 'deposit',
  render: ({ deposit }: { deposit: number }) => unlessZero(deposit),
} as const;
const ledgerPath = (filters: Filters): string => listPath('/containers/ledger', filters);

export const balances = defineList({
  name: 'container_balances',
  api: { list: '/container-balances', export: '/container-balances/export' },
  fields: { party_kind: choice(PARTY_KINDS), quantity: quantity(), deposit: money() },
  columns: [
    { field: 'party_name', label: 'fields.party' },
    { field: 'party_kind', sortBy: false },
    CONTAINER,
    'quantity',
    DEPOSIT,
    STORE_COLUMN,
  ],
  filters: {
    keyword: search(),
    party: choice(PARTY_KINDS, { label: 'fields.party_kind' }),
    container_id: CONTAINER_FILTER,
  },
  rowLink: ({ agency_id, supplier_id, container_id }) => ledgerPath({ agency_id, supplier_id, container_id }),
});

export const stock = defineList({
  name: 'container_stock',
  api: { list: '/container-stock', export: '/container-stock/export' },
  fields: {
    empties: quantity(),
    with_agents: quantity(),
    deposit_taken: money(),
    of_suppliers: quantity(),
    deposit_paid: money(),
  },
  columns: [
    { field: 'name', label: 'fields.container' },
    'empties',
    'with_agents',
    'deposit_taken',
    'of_suppliers',
    'deposit_paid',
    STORE_COLUMN,
  ],
  filters: { keyword: search() },
  rowLink: ({ id }) => ledgerPath({ container_id: id, own: 1 }),
});

export const moves = defineList({
  name: 'container_moves',
  api: { list: '/container-moves', export: '/container-moves/export' },
  fields: {
    date: day(),
    type: choice(TYPE_CHOICES),
    quantity: quantity(),
    deposit: money(),
    charge: money(),
    status: choice(POSTED_STATUS_CHOICES),
  },
  columns: [
    'code',
    'date',
    'type',
    {
      name: 'party',
      sortBy: 'party',
      render: (move) => (move.agency ?? move.supplier)?.name ?? move.to_store_name,
    },
    CONTAINER,
    'quantity',
    DEPOSIT,
    hidden('charge'),
    hidden('note'),
    'status',
    STORE_COLUMN,
  ],
  tabs: 'status',
  filters: {
    keyword: search(),
    date: dateRange(),
    status: choice(POSTED_STATUS_CHOICES),
    type: choice(TYPE_CHOICES),
    container_id: CONTAINER_FILTER,
  },
  rowLink: ({ id }) => documentPath('container_move', id),
});

const HOLDER = {
  field: 'party_name',
  label: 'fields.party',
  render: ({ party_name }: Schemas['ContainerEntry']) => party_name ?? <OwnEmpties />,
} as const;

export const ledger = defineList({
  name: 'container_entries',
  api: { list: '/container-entries', export: '/container-entries/export' },
  fields: { date: day(), quantity: quantity(), balance: quantity(), deposit: money() },
  columns: [
    POSTING_CODE,
    'date',
    {
      field: 'type',
      sortBy: false,
      render: ({ type, document_kind, is_reversal }) =>
        type ? (
          <PostingKind kinds={TYPE_CHOICES} kind={type} isReversal={is_reversal} />
        ) : (
          postingKind(document_kind, is_reversal)
        ),
    },
    HOLDER,
    CONTAINER,
    'quantity',
    { field: 'balance', sortBy: false },
    DEPOSIT,
    STORE_COLUMN,
  ],
  filters: {
    keyword: search(),
    date: dateRange(),
    container_id: CONTAINER_FILTER,
    agency_id: picker('/common/get-agency-options', { byLink: true }),
    supplier_id: picker('/common/get-supplier-options', { byLink: true }),
    own: flag({ byLink: true, label: 'containers.own' }),
  },
  rowLink: postingPath,
});

/** On a party's own page, which those who may not open every document can see. */
export function partyLedger({ can, isSalesStaff }: Access): List {
  return {
    ...ledger,
    columns: ledger.columns.filter(
      (column) => !Object.is(column, HOLDER) && !Object.is(column, STORE_COLUMN),
    ),
    rowLink(row: Row) {
      const { document_kind, document_id } = row as Schemas['ContainerEntry'];
      const screens = screensOf(document_kind, isSalesStaff);
      return screens && can(`${screens.area}-list`)
        ? documentPath(document_kind, document_id, isSalesStaff)
        : undefined;
    },
  };
}

function OwnEmpties(): ReactNode {
  return useTranslate()('containers.own');
}
