import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';
import { canImport, IMPORT_PATH } from './subjects';

export const pages: Page[] = [
  {
    path: IMPORT_PATH,
    component: lazyNamed(() => import('./ImportPage'), 'ImportPage'),
    menu: { label: 'import.name', group: 'settings', order: 70, visible: canImport },
  },
];
