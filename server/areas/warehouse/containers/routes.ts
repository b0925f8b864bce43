import { listRoutes } from '../../../http/record-routes';
import { type Route, writeRoute } from '../../../http/route';
import { furtherChecks } from '../../../books';
import { Cancellation, defineKind, documentCancelling } from '../../../documents';
import { OneDocument, printed } from '../../../papers';
import { balanceList, entryList, READERS, STOCK_READERS, stockList } from './balances';
import { cancelWithVouchers, moveType, refuseLoneVoucher } from './cancelling';
import { checkDeposits, expectedOfMoves } from './expected';
import { movePaper } from './paper';
import { moveList } from './queries';
import { MOVERS } from './rules';
import { Move, MoveCreate } from './schema';
import { createMove } from './service';

const path = '/container-moves';

const reportRoutes: Route[] = [
  ...listRoutes(
    {
      path: '/container-balances',
      name: 'listContainerBalances',
      summary: "A page of the parties' containers and deposits, without those that are 0",
      permission: READERS,
      salesStaff: true,
    },
    balanceList,
    {
      title: 'container_balances',
      columns: [
        ['party_kind', 'choice'],
        ['party_code', 'text'],
        ['party', 'text', (row) => row.party_name],
        ['container', 'text', (row) => row.container_name],
        ['quantity', 'number'],
        ['deposit', 'money'],
      ],
    },
  ),
  ...listRoutes(
    {
      path: '/container-stock',
      name: 'listContainerStock',
      summary: "A page of containers, with the store's empties and the sums of the parties' balances",
      permission: STOCK_READERS,
    },
    stockList,
    {
      title: 'container_stock',
      columns: [
        ['container', 'text', (row) => row.name],
        ['empties', 'number'],
        ['with_agents', 'number'],
        ['deposit_taken', 'money'],
        ['of_suppliers', 'number'],
        ['deposit_paid', 'money'],
      ],
    },
  ),
  ...listRoutes(
    {
      path: '/container-entries',
      name: 'listContainerEntries',
      summary: 'The container ledger with running balances',
      permission: READERS,
      salesStaff: true,
    },
    entryList,
    {
      title: 'container_ledger',
      columns: [
        ['date', 'day'],
        ['code', 'text'],
        ['type', 'choice', (row) => (row.type ? `container_${row.type}` : row.document_kind)],
        ['status', 'choice', (row) => (row.is_reversal ? 'cancelled' : null)],
        ['party_code', 'text'],
        ['party', 'text', (row) => row.party_name],
        ['container', 'text', (row) => row.container_name],
        ['quantity', 'number'],
        ['balance', 'number'],
        ['deposit', 'money'],
      ],
    },
  ),
];

export const containerMoveKind = defineKind(moveType, {
  tag: 'containers',
  path,
  name: 'ContainerMove',
  data: Move,
  list: moveList,
  listed: { summary: 'A page of moves of containers and deposits' },
  sheet: {
    title: 'container_move',
    columns: [
      ['code', 'text'],
      ['date', 'day'],
      ['type', 'choice', (move) => `container_${move.type}`],
      ['party', 'text', (move) => (move.agency ?? move.supplier)?.name ?? move.to_store_name],
      ['container', 'text', (move) => move.container_name],
      ['quantity', 'number'],
      ['deposit', 'money'],
      ['charge', 'money'],
      ['status', 'choice'],
      ['note', 'text'],
    ],
  },
  cancelling: {
    body: Cancellation,
    permission: ['inventory-delete', 'abilities-delete', 'debt-delete'],
    cancel: cancelWithVouchers,
  },
  paper: printed(OneDocument, movePaper),
  expected: expectedOfMoves,
  plugs: [documentCancelling.plug(refuseLoneVoucher), furtherChecks.plug(checkDeposits)],
  routes: [
    writeRoute(
      {
        method: 'POST',
        path,
        name: 'createContainerMove',
        summary: 'Post empties, a deposit, a loss or an opening balance',
        permission: MOVERS,
        body: MoveCreate,
        data: Move,
      },
      (context, { body }) => createMove(context, body),
    ),
    ...reportRoutes,
  ],
});
