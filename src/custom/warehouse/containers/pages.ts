import { DOCUMENT_SCREENS } from '../../../kinds';
import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

const lists = () => import('./listPages');
const { listPath, editorPath } = DOCUMENT_SCREENS.container_move;
const gate = { permission: 'inventory-list', feature: 'containers' } as const;

export const pages: Page[] = [
  {
    ...gate,
    path: '/containers/balances',
    component: lazyNamed(lists, 'BalancesPage'),
    menu: { label: 'resources.container_balances.name', group: 'containers', order: 10 },
  },
  {
    ...gate,
    path: '/containers/stock',
    component: lazyNamed(lists, 'StockPage'),
    menu: { label: 'resources.container_stock.name', group: 'containers', order: 20 },
  },
  {
    ...gate,
    path: listPath,
    component: lazyNamed(lists, 'MovesPage'),
    menu: { label: 'resources.container_moves.name', group: 'containers', order: 30 },
  },
  {
    ...gate,
    path: '/containers/ledger',
    component: lazyNamed(lists, 'LedgerPage'),
    menu: { label: 'resources.container_entries.name', group: 'containers', order: 40 },
  },
  { ...gate, path: `${editorPath}/:id`, component: lazyNamed(() => import('./MovePage'), 'MovePage') },
];
