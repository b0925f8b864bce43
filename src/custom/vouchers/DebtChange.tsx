import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import type { VoucherType } from '../../../domain/documents';
import { useApiQuery } from '../../providers/useApi';
import { WideField } from '../../ui/Section';
import { StatStrip } from '../../ui/StatStrip';
import { PARTY_SOURCES, USUAL_PARTY, type PartyField, type VoucherValues } from './voucherForm';

/** The party's debt before and after the voucher, and one press to bring it to zero. */
export function DebtChange({ type, party }: { type: VoucherType; party: PartyField }): ReactNode {
  const translate = useTranslate();
  const { control, setValue } = useFormContext<VoucherValues>();
  const [id, value] = useWatch({ control, name: [party, 'value'] });
  const { data } = useApiQuery(PARTY_SOURCES[party], {
    query: { id: id ?? undefined },
    enabled: id !== null,
  });
  const before = data?.data.data.find((option) => option.id === id)?.debt;

  const direction = party === USUAL_PARTY[type] ? 1 : -1;
  const after = before === undefined || Number.isNaN(value) ? undefined : before - direction * (value ?? 0);
  const settling = direction * (before ?? 0);
  const isAdvance = after !== undefined && after < 0;

  return (
    <WideField>
      <Box role="status" sx={{ mb: -2 }}>
        <StatStrip
          stats={[
            { label: translate('vouchers.old_debt'), value: before },
            {
              label: translate(isAdvance ? 'vouchers.remaining_advance' : 'vouchers.remaining_debt'),
              value: after,
              tone: isAdvance ? 'warning' : undefined,
            },
          ]}
        />
      </Box>
      {settling > 0 && (
        <Button
          size="small"
          sx={{ mt: 0.5 }}
          onClick={() => setValue('value', settling, { shouldValidate: true })}
        >
          {translate(`vouchers.${type}.settle_all`)}
        </Button>
      )}
    </WideField>
  );
}
