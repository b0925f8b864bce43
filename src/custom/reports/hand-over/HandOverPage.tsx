import { Alert, Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { DownloadButton } from '../../../ui/DownloadButton';
import { PageHeader } from '../../../ui/PageHeader';
import { Section } from '../../../ui/Section';
import { useOneStore } from '../../../ui/shownStore';
import { PeriodPicker, usePeriod } from '../../../editor/links/PeriodPicker';
import { WorkingFigures } from '../../tax/rules/WorkingFigures';

const PARTS = { summary: 'tong-hop.xlsx', taxes: 'thue/', invoices: 'hoa-don/', misa: 'misa/' };

export function HandOverPage(): ReactNode {
  const translate = useTranslate();
  const store_id = useOneStore();
  const { startDate, endDate } = usePeriod();
  const body = { store_id, date: { startDate: startDate ?? undefined, endDate: endDate ?? undefined } };

  return (
    <>
      <PageHeader title={translate('fields.hand_over')} />
      <WorkingFigures />
      <PeriodPicker />
      <Section title={translate('taxes.hand_over.contents')}>
        <Stack spacing={2} sx={{ alignItems: { sm: 'flex-start' } }}>
          <Box
            component="dl"
            sx={{ display: 'grid', gridTemplateColumns: 'auto 1fr', gap: '10px 20px', m: 0 }}
          >
            {Object.entries(PARTS).flatMap(([part, file]) => [
              <Typography key={file} component="dt" variant="body2" sx={{ fontWeight: 650 }}>
                {file}
              </Typography>,
              <Typography key={part} component="dd" variant="body2">
                {translate(`taxes.hand_over.parts.${part}`)}
              </Typography>,
            ])}
          </Box>
          <Alert severity="warning" role="note">
            {translate('taxes.hand_over.untried')}
          </Alert>
          <DownloadButton
            variant="contained"
            label={translate('taxes.hand_over.download')}
            path="/tax/hand-over"
            body={body}
          />
        </Stack>
      </Section>
    </>
  );
}
