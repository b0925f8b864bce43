import { isOwner } from '../../../schema/fieldRules';
import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';
import { FEED_PATH } from './feeds';

export const pages: Page[] = [
  {
    path: FEED_PATH,
    component: lazyNamed(() => import('./BankFeedPage'), 'BankFeedPage'),
    permission: 'abilities-list',
    feature: 'bank_feed',
    menu: { label: 'fields.bank_feed', group: 'connections', order: 10, visible: isOwner },
  },
];
