import { Alert, Box, Button, LinearProgress, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router-dom';
import { type Day, formatDay } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { Section } from '../../../ui/Section';
import { ErrorState } from '../../../ui/states';
import { listPath } from '../../../editor/links/listPath';

type Standing = Schemas['TaxStanding'];

function Threshold({ revenue, next_threshold: next }: Standing): ReactNode {
  const translate = useTranslate();
  if (!next) return null;
  const name = translate(`fields.${next.rule}`);
  return (
    <div>
      <LinearProgress
        variant="determinate"
        aria-label={name}
        value={Math.max((100 * revenue) / (next.amount || 1), 0)}
        sx={{ height: 8, borderRadius: 4, mb: 1 }}
      />
      <Typography variant="body2" sx={{ fontWeight: 600 }}>
        {translate('taxes.standing.left', {
          name,
          amount: formatMoney(next.amount),
          left: formatMoney(next.amount - revenue),
        })}
      </Typography>
      <Typography variant="body2" color="textSecondary">
        {translate(`taxes.crossing.${next.rule}`)}
      </Typography>
    </div>
  );
}

function StandingCard({ standing, isLinked }: { standing: Standing; isLinked: boolean }): ReactNode {
  const translate = useTranslate();
  const { year, name, revenue, stores, next_filing: filing, e_invoices_due_on } = standing;
  return (
    <Section title={translate('taxes.standing.title', { year })}>
      <Stack spacing={1.5} sx={{ mt: -1 }}>
        <div>
          <Typography sx={{ fontSize: '1.1875rem', fontWeight: 650, fontVariantNumeric: 'tabular-nums' }}>
            {formatMoney(revenue)}
          </Typography>
          <Typography variant="caption" color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
            {name} · {standing.tax_code}
          </Typography>
        </div>
        <Threshold {...standing} />
        {filing && (
          <Box sx={{ pt: 1.5, borderTop: 1, borderColor: 'divider' }}>
            <Typography variant="body2" sx={{ fontWeight: 600 }}>
              {translate('taxes.standing.next_filing', { date: formatDay(filing.due_on) })}
            </Typography>
            <Typography variant="body2" color="textSecondary">
              {translate(`taxes.filings.${filing.form}`)}, {formatDay(filing.start)} – {formatDay(filing.end)}
            </Typography>
          </Box>
        )}
        {e_invoices_due_on && (
          <Alert severity="warning" role="note">
            {translate('taxes.standing.e_invoices', { date: formatDay(e_invoices_due_on) })}
          </Alert>
        )}
        {isLinked && (
          <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
            <Button
              variant="outlined"
              component={Link}
              to={listPath('/tax/household', { store_id: stores[0]?.id, year })}
            >
              {translate('fields.household_tax')}
            </Button>
            <Typography variant="caption" color="textSecondary" sx={{ flex: '1 1 200px' }}>
              {translate('taxes.working_figures')}
            </Typography>
          </Box>
        )}
      </Stack>
    </Section>
  );
}

interface StandingsProps {
  /** Undefined for all of the user's stores. */
  storeId: number | undefined;
  on?: Day;
  /** Each card leads to its taxpayer's figures. */
  isLinked?: boolean;
}

/** A card for each household among the stores. */
export function Standings({ storeId, on, isLinked = true }: StandingsProps): ReactNode {
  const { can, has, user } = useAccess();
  const hasHousehold = user.stores.some(({ id, is_company }) => is_company === 0 && id === (storeId ?? id));
  const enabled = hasHousehold && can('taxes-list') && has('tax_books', storeId);
  const { data, error, refetch } = useApiQuery('/tax/standing', {
    query: { store_id: storeId, on },
    enabled,
  });
  if (!enabled) return null;
  if (error && !data) return <ErrorState error={error} onRetry={refetch} />;
  return data?.data.map((standing) => (
    <StandingCard key={standing.stores[0]?.id} standing={standing} isLinked={isLinked} />
  ));
}
