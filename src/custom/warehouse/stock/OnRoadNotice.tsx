import LocalShippingOutlined from '@mui/icons-material/LocalShippingOutlined';
import { Alert, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { formatMoney } from '../../../../domain/money';
import { useApiQuery } from '../../../providers/useApi';
import type { Filters } from '../../../schema/types';
import { listPath } from '../../../editor/links/listPath';

/** Above stock figures: the goods that they leave out, at the end of their period. */
export function OnRoadNotice({ filters }: { filters: Filters }): ReactNode {
  const translate = useTranslate();
  const { store_id, name, category_id } = filters;
  const scope: Filters = { store_id, name, category_id, on: filters['date[endDate]'] || undefined };
  const reply = useApiQuery('/inventory/on-road', { query: { ...scope, per_page: 1 } }).data;
  if (!reply?.paginate_data.meta.total) return null;
  return (
    <Alert severity="info" role="status" icon={<LocalShippingOutlined />} sx={{ mb: 2 }}>
      {translate('resources.on_road.left_out')}{' '}
      {Boolean(reply.on_road_value) &&
        `${translate('fields.on_road_value')}: ${formatMoney(reply.on_road_value ?? 0)} VNĐ. `}
      <Link
        component={RouterLink}
        to={listPath('/warehouse/on-road', scope)}
        color="inherit"
        underline="always"
      >
        {translate('resources.on_road.see')}
      </Link>
    </Alert>
  );
}
