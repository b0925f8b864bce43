import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { formatMoney, type Dong } from '../../../../domain/money';
import { useApiQuery } from '../../../providers/useApi';
import { Figure } from '../../../editor/Panel';
import { KeyHint, KEYS } from '../../../editor/shortcuts';
import { useParty, type Party } from '../../../editor/useParty';
import type { OrderValues } from './orderType';

/** How far a further debt would take an agent past its limit. */
export function excessOverLimit(agent: Party | undefined, further: Dong): Dong {
  if (agent?.credit_limit == null) return 0;
  return Math.max(agent.debt + (agent.debt_elsewhere ?? 0) + further - agent.credit_limit, 0);
}

export function CreditLimit({ agencyId, total }: { agencyId: number; total: Dong }): ReactNode {
  const translate = useTranslate();
  const agent = useParty('agency_id', agencyId);
  if (agent?.credit_limit == null) return null;
  const excess = excessOverLimit(agent, total);
  return (
    <>
      {Boolean(agent.debt_elsewhere) && (
        <Figure label={translate('fields.debt_elsewhere')} amount={agent.debt_elsewhere ?? 0} />
      )}
      <Figure label={translate('fields.credit_limit')} amount={agent.credit_limit} />
      {excess > 0 && (
        <Typography role="status" variant="body2" color="warning" sx={{ fontWeight: 600 }}>
          {translate('resources.orders.over_limit_unpaid', { excess: formatMoney(excess) })}
        </Typography>
      )}
    </>
  );
}

/** Chooses the store's walk-in agent, for those who may sell to it. */
export function WalkInButton({ storeId }: { storeId: number }): ReactNode {
  const translate = useTranslate();
  const { setValue } = useFormContext<OrderValues>();
  const { data } = useApiQuery('/common/get-agency-options', { query: { store_id: storeId, is_default: 1 } });
  const walkIn = data?.data.data[0];
  return (
    walkIn && (
      <Button
        size="small"
        aria-keyshortcuts={KEYS.walkIn}
        onClick={() => setValue('agency_id', walkIn.id, { shouldValidate: true })}
        sx={{ justifySelf: 'start', my: -0.5, ml: -0.5 }}
      >
        {translate('resources.orders.walk_in')}
        <KeyHint name={KEYS.walkIn} />
      </Button>
    )
  );
}
