import LocalOfferOutlined from '@mui/icons-material/LocalOfferOutlined';
import { Alert, Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { Panel } from '../../../../editor/Panel';
import type { OrderValues } from '../orderType';
import type { RulePrices } from './useRulePrices';

const name = 'declined_promotion_ids';

/** What promotions give the order, each of which the seller can decline, and how near the next discount is. */
export function Rewards({ prices, readOnly }: { prices: RulePrices; readOnly: boolean }): ReactNode {
  const { rewards, hint, hasFailed } = prices;
  const translate = useTranslate();
  const { setValue } = useFormContext<OrderValues>();
  const declined = useWatch<OrderValues, typeof name>({ name }) ?? [];
  if (hasFailed) return <Alert severity="warning">{translate('prices.failed')}</Alert>;
  if (rewards.length === 0 && !hint) return null;

  return (
    <Panel>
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
            {!readOnly && (
              <Button
                size="small"
                onClick={() => setValue(name, toggled, { shouldDirty: true })}
                sx={{ flexShrink: 0 }}
              >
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
    </Panel>
  );
}
