import { Alert, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate, type TranslateFunction } from 'react-admin';
import { formatMoney } from '../../../../domain/money';
import { businessesOf, useAccess } from '../../../providers/access';
import { CheckInput } from '../../../ui/form/inputs';
import { useParty, type Party } from '../../../editor/useParty';

/** Nothing for the walk-in agent, which is many customers. */
function warningOf(agent: Party | undefined, translate: TranslateFunction): string | undefined {
  const elsewhere = agent?.overdue_elsewhere ?? 0;
  const overdue = (agent?.overdue ?? 0) + elsewhere;
  if (overdue === 0 || agent?.is_default) return undefined;
  const whole = translate('dues.warning', { amount: formatMoney(overdue) });
  return elsewhere > 0
    ? `${whole} ${translate('dues.elsewhere', { amount: formatMoney(elsewhere) })}`
    : whole;
}

/** Under the agent, while an order is written. */
export function OverdueNote({ agencyId }: { agencyId: number }): ReactNode {
  const warning = warningOf(useParty('agency_id', agencyId), useTranslate());
  if (!useAccess().has('due_dates') || !warning) return null;
  return (
    <Typography role="status" variant="body2" color="error" sx={{ fontWeight: 600 }}>
      {warning}
    </Typography>
  );
}

/** In the approval. A refusal is explained even where the feature is off, since the server still makes it. */
export function OverdueAlert({
  agent,
  givesCredit,
}: {
  agent: Party | undefined;
  givesCredit: boolean;
}): ReactNode {
  const translate = useTranslate();
  const { user, can, has } = useAccess();
  const warning = warningOf(agent, translate);
  if (!agent || !warning) return null;
  const isRefused =
    givesCredit && businessesOf(user, agent.store_id).some((business) => business.refuses_overdue);
  if (!isRefused && !has('due_dates')) return null;
  return (
    <Alert severity={isRefused ? 'error' : 'warning'} role="status">
      {warning} {isRefused && translate('dues.refused')}
      {isRefused && can('debt-update') && (
        <CheckInput name="allow_overdue" label={translate('fields.allow_overdue')} sx={{ display: 'flex' }} />
      )}
    </Alert>
  );
}
