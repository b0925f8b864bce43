import LocalShippingOutlined from '@mui/icons-material/LocalShippingOutlined';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../../domain/money';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { DialogButton } from '../../../ui/DialogButton';
import { DocumentLink } from '../../../editor/links/DocumentLink';
import { Panel } from '../../../editor/Panel';
import { NewLandedCostDialog } from './NewLandedCostDialog';

/** An approved stock-in's standing charges, so that none is entered twice, and the way to add one. */
export function LandedCostsPanel({ receipt }: { receipt: Schemas['Receipt'] }): ReactNode {
  const translate = useTranslate();
  const canAdd = useAccess().can('inventory-update');
  const { data } = useApiQuery('/landed-costs', {
    query: { store_id: receipt.store_id, receipt_id: receipt.id, status: 'approved', per_page: 100 },
  });
  const charges = data?.paginate_data.data ?? [];
  if (!canAdd && charges.length === 0) return null;
  return (
    <Panel>
      <Typography variant="body2" color="textSecondary">
        {translate('resources.landed_costs.name')}
      </Typography>
      {charges.map(({ id, code, total }) => (
        <Box key={id} sx={{ display: 'flex', justifyContent: 'space-between', gap: 1 }}>
          <DocumentLink kind="landed_cost" {...{ id, code }} />
          <Typography sx={{ fontWeight: 600, fontVariantNumeric: 'tabular-nums' }}>
            {formatMoney(total)}
          </Typography>
        </Box>
      ))}
      {canAdd && (
        <DialogButton
          label={translate('resources.landed_costs.create')}
          icon={<LocalShippingOutlined />}
          size="small"
          sx={{ justifySelf: 'start' }}
        >
          {(onClose) => <NewLandedCostDialog {...{ receipt, onClose }} />}
        </DialogButton>
      )}
    </Panel>
  );
}
