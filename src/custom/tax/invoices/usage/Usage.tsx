import { Alert, Box, Stack, Typography, useTheme } from '@mui/material';
import { Suspense, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatInstant } from '../../../../../domain/dates';
import { formatQuantity } from '../../../../../domain/quantity';
import { useAccess } from '../../../../providers/access';
import type { Schemas } from '../../../../providers/apiTypes';
import { useApiQuery } from '../../../../providers/useApi';
import { lazyNamed } from '../../../../ui/lazyNamed';
import { Loaded } from '../../../../ui/states';
import { Figure, Panel } from '../../../../editor/Panel';
import { useInvoicing } from '../invoicing';
import { Inline, SampleChip } from '../marks';

// recharts is large, so the figures do not wait for it.
const UsageRing = lazyNamed(() => import('./UsageRing'), 'UsageRing');
const RING_SIZE = 96;

function Counts({ usage }: { usage: Schemas['InvoiceUsage'] }): ReactNode {
  const { totalInv, numOfpublishInv, unused, invoice_min_num, is_low, is_refreshing, checked_at } = usage;
  const { palette } = useTheme();
  const translate = useTranslate();
  if (totalInv === null || numOfpublishInv === null || unused === null)
    return (
      <Typography color="textSecondary">
        {translate(`invoices.usage.${is_refreshing ? 'asking' : 'unknown'}`)}
      </Typography>
    );

  const slices = [
    { name: 'used', value: numOfpublishInv, color: palette.action.disabled },
    { name: 'unused', value: unused, color: palette[is_low ? 'warning' : 'primary'].main },
  ];
  return (
    <>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 2.5, maxWidth: 400 }}>
        <Box aria-hidden sx={{ flex: 'none', width: RING_SIZE, height: RING_SIZE }}>
          <Suspense>
            <UsageRing slices={slices} size={RING_SIZE} />
          </Suspense>
        </Box>
        <Stack spacing={0.75} sx={{ flexGrow: 1 }}>
          {slices.map(({ name, value, color }) => (
            <Box key={name} sx={{ pl: 1, borderLeft: 4, borderColor: color }}>
              <Figure label={translate(`invoices.usage.${name}`)} amount={value} />
            </Box>
          ))}
          <Box sx={{ pl: 1.5 }}>
            <Figure label={translate('invoices.usage.total')} amount={totalInv} />
          </Box>
        </Stack>
      </Box>
      {is_low && (
        <Alert severity="warning" role="status">
          {translate(`invoices.usage.${unused === 0 ? 'none_left' : 'low'}`, {
            unused: formatQuantity(unused),
            limit: formatQuantity(invoice_min_num ?? 0),
          })}
        </Alert>
      )}
      {checked_at && (
        <Typography variant="caption" color="textSecondary">
          {translate('invoices.usage.checked_at', { time: formatInstant(checked_at) })}
        </Typography>
      )}
    </>
  );
}

interface InvoiceUsageProps {
  store: { id: number; name: string };
  onlyIfLow?: boolean;
}

/** A store's used and unused invoice numbers, as last heard from the provider. Nothing where e-invoicing is off. */
export function InvoiceUsage({ store, onlyIfLow }: InvoiceUsageProps): ReactNode {
  const title = useTranslate()('invoices.usage.title');
  const { isMultiStore } = useAccess();
  const invoicing = useInvoicing();
  const enabled = invoicing?.store_ids.includes(store.id) ?? false;
  const query = useApiQuery('/viettel-invoices/get-invoice-usage', {
    query: { store_id: store.id },
    enabled,
    pollWhile: ({ data }) => data.is_refreshing,
  });
  if (!invoicing || !enabled || (onlyIfLow && !query.data?.data.is_low)) return null;
  return (
    <section aria-label={title}>
      <Panel>
        <div>
          <Inline>
            <Typography variant="h2">{title}</Typography>
            <SampleChip is_sample={invoicing.is_sample} />
          </Inline>
          {isMultiStore && <Typography color="textSecondary">{store.name}</Typography>}
        </div>
        <Loaded query={query}>{({ data }) => <Counts usage={data} />}</Loaded>
      </Panel>
    </section>
  );
}
