import SpaceDashboardOutlined from '@mui/icons-material/SpaceDashboardOutlined';
import type { Access } from '../../../providers/access';
import type { Page } from '../../../schema/pages';
import { lazyNamed } from '../../../ui/lazyNamed';

/** The dashboard has nothing for them. */
function onlyDrives({ user, can, has }: Access): boolean {
  return has('trips') && can('driving-update') && user.roles[0]?.permissions.length === 1;
}

export const pages: Page[] = [
  {
    path: '/dashboard',
    component: lazyNamed(() => import('./Dashboard'), 'Dashboard'),
    menu: {
      label: 'fields.dashboard',
      order: 10,
      icon: SpaceDashboardOutlined,
      visible: (access) => !onlyDrives(access),
    },
  },
];
