import { Alert, Box, Typography } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatDay, formatInstant } from '../../../domain/dates';
import { useFieldLabel } from '../../ui/useFieldLabel';
import { SourceLink, VoucherAmount, VoucherStatus, type Voucher } from './cells';

export function VoucherFacts({ voucher }: { voucher: Voucher }): ReactNode {
  const translate = useTranslate();
  const labelOf = useFieldLabel('vouchers');
  const { type, date, payment_method, cancel_date, cancel_reason } = voucher;
  const method = type === 'fund_move' ? `vouchers.fund_move.${payment_method}` : `choices.${payment_method}`;
  const facts: [string, ReactNode][] = [
    [labelOf('date'), date && formatDay(date)],
    [labelOf('agency_id'), voucher.agency?.name],
    [labelOf('supplier_id'), voucher.supplier?.name],
    [labelOf('category'), voucher.category],
    [translate(`vouchers.${type}.person`), voucher.name],
    [labelOf('address'), voucher.address],
    [labelOf('payment_method'), translate(method)],
    [labelOf('source_code'), voucher.source_id && <SourceLink key="source" voucher={voucher} />],
    [labelOf('note'), voucher.note],
    [labelOf('created_by_name'), `${voucher.created_by_name} · ${formatInstant(voucher.created_at)}`],
  ];

  return (
    <>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1.5, mb: 2 }}>
        <Typography sx={{ fontSize: '1.5rem', fontWeight: 650, fontVariantNumeric: 'tabular-nums' }}>
          <VoucherAmount voucher={voucher} />
          <Typography component="span" color="textSecondary">
            {' VNĐ'}
          </Typography>
        </Typography>
        <VoucherStatus voucher={voucher} />
      </Box>
      {cancel_date && (
        <Alert severity="warning" sx={{ mb: 2, overflowWrap: 'anywhere' }}>
          {translate('documents.cancelled', { date: formatDay(cancel_date), reason: cancel_reason })}
        </Alert>
      )}
      <Box
        component="dl"
        sx={{
          display: 'grid',
          gridTemplateColumns: 'fit-content(45%) minmax(0, 1fr)',
          gap: '10px 24px',
          m: 0,
        }}
      >
        {facts
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <Fragment key={label}>
              <Typography component="dt" color="textSecondary">
                {label}
              </Typography>
              <Typography component="dd" sx={{ overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}>
                {value}
              </Typography>
            </Fragment>
          ))}
      </Box>
    </>
  );
}
