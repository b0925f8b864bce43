import EventAvailableOutlined from '@mui/icons-material/EventAvailableOutlined';
import { useTranslate } from 'react-admin';
import { formatDay, formatInstant } from '../../../domain/dates';
import { useAccess } from '../../providers/access';
import { useFilteredStore } from '../../ui/shownStore';
import type { MenuItem } from '../menu';
import { useContractLinks } from './useContractLinks';

/** One group, with the dates of the chosen store, or else of the home store, and the groups of links that are set. */
export function useSubscriptionMenu(): MenuItem[] {
  const translate = useTranslate();
  const { user, isAdmin, isSalesStaff } = useAccess();
  const { renewals, documents } = useContractLinks();
  const store = useFilteredStore() ?? user.store;
  if (isAdmin || isSalesStaff) return [];

  const { created_at, expired_at } = store;
  const path = '/my-account';
  const items: MenuItem[] = [
    { label: 'subscription.registered', path, note: formatInstant(created_at) },
    {
      label: 'subscription.expires',
      path,
      // A store may still write on its last day.
      note: expired_at ? `${formatDay(expired_at)} 23:59` : translate('subscription.never'),
    },
    { label: 'subscription.renew', children: renewals },
    { label: 'subscription.contract', children: documents },
  ];
  const offered = items.filter(({ children }) => children?.length !== 0);
  return [{ label: 'subscription.name', icon: EventAvailableOutlined, children: offered }];
}
