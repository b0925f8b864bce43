import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { PageHeader } from '../../../ui/PageHeader';
import { Section } from '../../../ui/Section';
import { Loaded } from '../../../ui/states';
import { usePageStore } from '../../../ui/shownStore';
import { DOCUMENT_SCREENS } from '../../../kinds';
import { useVoucher } from './useVoucher';
import { VoucherActions } from './VoucherActions';
import { VoucherFacts } from './VoucherFacts';

/** A saved voucher at an address of its own, which other documents link to. */
export function VoucherPage(): ReactNode {
  const { query, title } = useVoucher(useParams().id ?? '');
  const voucher = query.data;
  const { listPath } = DOCUMENT_SCREENS[voucher?.type ?? 'fund_move'];
  usePageStore(voucher?.store_id, listPath);
  return (
    <Box sx={{ maxWidth: 920, mx: 'auto' }}>
      <PageHeader title={title} back={listPath}>
        {voucher && <VoucherActions voucher={voucher} />}
      </PageHeader>
      <Section>
        <Loaded query={query}>{(data) => <VoucherFacts voucher={data} />}</Loaded>
      </Section>
    </Box>
  );
}
