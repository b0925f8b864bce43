import DescriptionOutlined from '@mui/icons-material/DescriptionOutlined';
import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import LocalShippingOutlined from '@mui/icons-material/LocalShippingOutlined';
import SellOutlined from '@mui/icons-material/SellOutlined';
import { formatDay } from '../../../domain/dates';
import { formatMoney } from '../../../domain/money';
import { shiftPath } from '../../custom/selling/shifts/shift';
import { tripPath } from '../../custom/selling/trips/trip';
import { listPath } from '../../editor/links/listPath';
import { documentPath } from '../../kinds';
import type { Access } from '../../providers/access';
import type { Schemas } from '../../providers/apiTypes';
import { recordPath } from '../../records';
import type { Hit } from './hits';

type Found = Schemas['SearchHit'];

const NAMED: Partial<Record<Found['type'], Pick<Hit, 'group' | 'icon'>>> = {
  agent: { group: 'search.agents', icon: GroupsOutlined },
  supplier: { group: 'fields.supplier', icon: LocalShippingOutlined },
  product: { group: 'search.products', icon: SellOutlined },
};

function pathOf({ type, id, details }: Found, isSalesStaff: boolean): string | undefined {
  switch (type) {
    case 'agent':
      return recordPath('agency_id', id);
    case 'supplier':
      return recordPath('supplier_id', id);
    case 'product':
      return isSalesStaff ? listPath('/my-products', { name: details[0] }) : recordPath('product_id', id);
    case 'invoice':
      return `/invoices/${id}`;
    case 'trip':
      return tripPath(id);
    case 'shift':
      return shiftPath(id);
    case 'warranty_ticket':
      return `/warehouse/warranty/detail/${id}`;
    default:
      return documentPath(type, id, isSalesStaff);
  }
}

/** What the server found. `namesStores` tells apart the same number in two stores. */
export function recordHit(
  found: Found,
  { user, isSalesStaff }: Access,
  translate: (key: string) => string,
  namesStores: boolean,
): Hit & { path: string } {
  const { type, name: title, details, date, total, status } = found;
  const path = pathOf(found, isSalesStaff) ?? '';
  const named = NAMED[type];
  if (named) return { ...named, title, details, path };
  const store = namesStores ? user.stores.find(({ id }) => id === found.store_id)?.name : undefined;
  return {
    group: 'fields.documents',
    icon: DescriptionOutlined,
    title,
    details: [translate(`fields.${type}`), ...details, date && formatDay(date), store].flatMap(
      (text) => text || [],
    ),
    amount: total == null ? undefined : formatMoney(total),
    status,
    path,
  };
}
