import AutoFixHighOutlined from '@mui/icons-material/AutoFixHighOutlined';
import EditOutlined from '@mui/icons-material/EditOutlined';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Button, Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { useAccess } from '../../../providers/access';
import { DialogButton } from '../../../ui/DialogButton';
import { PageHeader } from '../../../ui/PageHeader';
import { useIsPhone } from '../../../ui/useIsPhone';
import { listPath } from '../../../editor/links/listPath';
import { stateOf, type PriceList } from './cells';
import { FillDialog } from './FillDialog';
import { ImportDialog } from './ImportDialog';

export function GridHeader({ list }: { list: PriceList }): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const isPhone = useIsPhone();
  const { id, percent_off: percent, agent_count } = list;
  const hints = [
    list.prices_include_vat ? 'price_grid.with_vat' : 'price_grid.without_vat',
    percent ? 'price_grid.empty_less' : 'price_grid.empty_usual',
    ...(can('product-update') && !isPhone ? ['price_grid.keys'] : []),
  ];
  return (
    <>
      <PageHeader title={list.name} badge={stateOf(list)} back="/price-lists">
        {can('product-update') && (
          <>
            <Button
              variant="outlined"
              startIcon={<EditOutlined />}
              component={RouterLink}
              to={`/price-lists/detail/${id}`}
            >
              {translate('actions.edit')}
            </Button>
            <DialogButton label={translate('import.name')} icon={<UploadFileOutlined />}>
              {(onClose) => <ImportDialog {...{ list, onClose }} />}
            </DialogButton>
            <DialogButton label={translate('price_grid.fill.name')} icon={<AutoFixHighOutlined />}>
              {(onClose) => <FillDialog {...{ list, onClose }} />}
            </DialogButton>
          </>
        )}
      </PageHeader>
      <Typography variant="body2" color="textSecondary" sx={{ mt: -1, mb: 2 }}>
        {hints.map((key) => translate(key, { percent })).join(' ')}{' '}
        {can('customer-list') && agent_count > 0 && (
          <Link component={RouterLink} to={listPath('/agents', { price_list_id: id })} underline="always">
            {translate('price_grid.agents', { total: agent_count })}
          </Link>
        )}
      </Typography>
    </>
  );
}
