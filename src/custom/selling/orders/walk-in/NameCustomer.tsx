import PersonAddOutlined from '@mui/icons-material/PersonAddOutlined';
import { Alert, Box } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useController } from 'react-hook-form';
import { useAccess } from '../../../../providers/access';
import { dataProvider } from '../../../../providers/dataProvider';
import { useAction } from '../../../../providers/useApi';
import { QuickCreateDialog } from '../../../../schema/form/QuickCreateDialog';
import { IconAction } from '../../../../ui/IconAction';
import { PickerBox } from '../../../../ui/inputs/PickerBox';
import type { Order } from '../orderType';

/** Stops the approval of one who cannot take the money that it needs. */
function Unpayable(): ReactNode {
  const translate = useTranslate();
  useController({ name: 'walk_in', shouldUnregister: true, rules: { validate: () => false } });
  return `${translate('resources.orders.walk_in_owes.cannot_take')} `;
}

/** The way out for a walk-in order that is not paid in full: it moves to a customer who can owe. */
export function NameCustomer({
  order,
  onNamed,
}: {
  order: Order;
  onNamed: (order: Order) => void;
}): ReactNode {
  const { id, version, store_id } = order;
  const translate = useTranslate();
  const { can } = useAccess();
  const [isAdding, setAdding] = useState(false);
  const name = useAction(
    (agency_id: number) => dataProvider.act('/orders/upsert', { body: { id, version, agency_id } }),
    ({ data }) => onNamed(data),
  );

  return (
    <Alert severity="warning" icon={false} role="status" sx={{ '& .MuiAlert-message': { flexGrow: 1 } }}>
      {!can('takings-create') && <Unpayable />}
      {translate('resources.orders.walk_in_owes.offer')}
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.5, mt: 1.5 }}>
        <PickerBox
          source="/common/get-agency-options"
          query={{ store_id, is_default: 0 }}
          label={translate('resources.orders.walk_in_owes.name')}
          describe={(agent) => agent.phone}
          readOnly={name.isPending}
          value={null}
          onChange={(agencyId) => agencyId !== null && name.mutate(agencyId)}
        />
        {can('customer-create') && (
          <IconAction
            label={translate('resources.agencies.create')}
            aria-haspopup="dialog"
            onClick={() => setAdding(true)}
          >
            <PersonAddOutlined />
          </IconAction>
        )}
      </Box>
      {isAdding && (
        <QuickCreateDialog
          resource="agencies"
          storeId={store_id}
          fields={['name', 'phone', 'address']}
          onSaved={(added) => name.mutate(Number(added.id))}
          onClose={() => setAdding(false)}
        />
      )}
    </Alert>
  );
}
