import PercentOutlined from '@mui/icons-material/PercentOutlined';
import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

const reportPages = () => import('./reportPages');
const OFFICE = { permission: 'commission-list', feature: 'commission' } as const;

export const pages: Page[] = [
  {
    ...OFFICE,
    path: '/commission',
    component: lazyNamed(reportPages, 'CommissionPage'),
    menu: { label: 'fields.commission', group: 'sales_force', order: 10 },
  },
  { ...OFFICE, path: '/commission/entries', component: lazyNamed(reportPages, 'EntriesPage') },
  {
    path: '/my-commission',
    component: lazyNamed(reportPages, 'EntriesPage'),
    audience: 'sales',
    feature: 'commission',
    menu: { label: 'fields.commission', order: 92, icon: PercentOutlined },
  },
];
