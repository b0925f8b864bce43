import LocalOfferOutlined from '@mui/icons-material/LocalOfferOutlined';
import { Alert, Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { Panel } from '../../../../editor/Panel';
import type { OrderValues } from '../orderType';
import type { RulePrices } from './rulePrices';

const name = 'declined_promotion_ids';

export function hasRewards({ rewards, hint }: RulePrices): boolean {
  return rewards.length > 0 || hint !== undefined;
}

interface RewardListProps {
  prices: RulePrices;
  declined: number[];
  /** Without it they can only be read. */
  onChange?: (declined: number[]) => void;
}

/** What promotions give a sale, each of which the seller can decline, and how near the next discount is. */
export function RewardList({ prices: { rewards, hint }, declined, onChange }: RewardListProps): ReactNode {
  const translate = useTranslate();
  return (
    <>
      {rewards.map(({ id, name: promotion, text }) => {
        const isDeclined = declined.includes(id);
        const toggled = isDeclined ? declined.filter((other) => other !== id) : [...declined, id];
        return (
          <Box
            key={id}
            role="group"
            aria-label={promotion}
            sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}
          >
            <LocalOfferOutlined color={isDeclined ? 'disabled' : 'success'} />
            <Box sx={{ flexGrow: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
              <Typography sx={isDeclined ? { textDecoration: 'line-through' } : { fontWeight: 600 }}>
                {text}
              </Typography>
              <Typography variant="body2" color="textSecondary">
                {translate('prices.from_promotion', { name: promotion })}
              </Typography>
            </Box>
            {onChange && (
              <Button size="small" onClick={() => onChange(toggled)} sx={{ flexShrink: 0 }}>
                {translate(isDeclined ? 'prices.accept' : 'prices.decline')}
              </Button>
            )}
          </Box>
        );
      })}
      {hint && (
        <Typography variant="body2" color="success" sx={{ fontWeight: 600 }}>
          {hint}
        </Typography>
      )}
    </>
  );
}

export function Rewards({ prices, readOnly }: { prices: RulePrices; readOnly: boolean }): ReactNode {
  const translate = useTranslate();
  const { setValue } = useFormContext<OrderValues>();
  const declined = useWatch<OrderValues, typeof name>({ name }) ?? [];
  const decline = (ids: number[]): void => setValue(name, ids, { shouldDirty: true });
  if (prices.hasFailed) return <Alert severity="warning">{translate('prices.failed')}</Alert>;
  return (
    hasRewards(prices) && (
      <Panel>
        <RewardList {...{ prices, declined }} onChange={readOnly ? undefined : decline} />
      </Panel>
    )
  );
}
