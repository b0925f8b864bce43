import { Box, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslate } from 'react-admin';
import { sumBy } from '../../../../domain/arithmetic';
import { formatDay } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import type { Schemas } from '../../../providers/apiTypes';
import { Pager } from '../../../ui/Pager';
import { Section } from '../../../ui/Section';
import { DocumentLink } from '../../../editor/links/DocumentLink';

const PER_PAGE = 10;

export function UnprovenCosts({ costs }: { costs: Schemas['HouseholdTax']['unproven_costs'] }): ReactNode {
  const translate = useTranslate();
  const [wanted, setPage] = useState(1);
  const count = Math.ceil(costs.length / PER_PAGE);
  const page = Math.min(wanted, count);
  if (count === 0) return null;
  return (
    <Section
      title={`${translate('fields.unproven_costs')}: ${formatMoney(sumBy(costs, ({ amount }) => amount))}`}
    >
      <Typography variant="body2" color="textSecondary" sx={{ mt: -1, mb: 1 }}>
        {translate('taxes.unproven_hint')}
      </Typography>
      <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {costs.slice((page - 1) * PER_PAGE, page * PER_PAGE).map((cost) => (
          <Box
            component="li"
            key={cost.document_id}
            sx={{
              display: 'flex',
              alignItems: 'center',
              gap: 2,
              py: 0.75,
              borderTop: 1,
              borderColor: 'divider',
            }}
          >
            <Box sx={{ flex: 1, overflowWrap: 'anywhere' }}>
              <Typography variant="body2">
                <DocumentLink inText kind={cost.document_kind} id={cost.document_id} code={cost.code} /> ·{' '}
                {cost.seller_name}
              </Typography>
              <Typography variant="caption" color="textSecondary">
                {formatDay(cost.date)} · {translate(`fields.${cost.reason}`)}
              </Typography>
            </Box>
            <Typography variant="body2" sx={{ fontVariantNumeric: 'tabular-nums' }}>
              {formatMoney(cost.amount)}
            </Typography>
          </Box>
        ))}
      </Box>
      {count > 1 && <Pager size="small" count={count} page={page} onChange={setPage} />}
    </Section>
  );
}
