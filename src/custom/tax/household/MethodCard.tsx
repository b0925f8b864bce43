import { Alert, Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { ConfirmButton } from '../../../ui/ConfirmButton';
import { Section } from '../../../ui/Section';

interface MethodCardProps {
  store_id: number;
  year: number;
  tax: Schemas['HouseholdTax'];
}

export function MethodCard({ store_id, year, tax }: MethodCardProps): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const method = tax.method === 'revenue' ? 'profit' : 'revenue';
  return (
    <Section title={`${translate('fields.tax_method')} ${year}`}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5, mt: -1 }}>
        <Box sx={{ flex: '1 1 220px' }}>
          <Typography sx={{ fontWeight: 600 }}>{translate(`fields.${tax.method}_method`)}</Typography>
          <Typography variant="body2" color="textSecondary">
            {translate(`taxes.methods.${tax.method}`)}
          </Typography>
        </Box>
        {can('taxes-update') && can('cost-list') && (
          <ConfirmButton
            label={translate('taxes.methods.change')}
            title={`${translate(`fields.${method}_method`)} ${year}`}
            message={translate(`taxes.methods.${method}`)}
            write={() => dataProvider.put('/tax/household/method', { body: { store_id, year, method } })}
          />
        )}
      </Box>
      {tax.must_use_profit && tax.method === 'revenue' && (
        <Alert severity="warning" sx={{ mt: 1.5 }}>
          {translate('taxes.methods.must_use_profit')}
        </Alert>
      )}
    </Section>
  );
}
