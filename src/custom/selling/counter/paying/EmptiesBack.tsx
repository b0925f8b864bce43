import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../../providers/access';
import { QuantityBox } from '../../../../ui/inputs/NumberBox';
import { isMiscounted } from '../basket/swaps';
import type { PayPanelProps } from './panelProps';

/** A box for each kind of container in the basket, and nothing for a basket that has none. */
export function EmptiesBack({ device, keeper, priced: { basket, swaps } }: PayPanelProps): ReactNode {
  const translate = useTranslate();
  if (!useAccess().has('containers', device.setup.store_id)) return null;
  return swaps.map((swap) => {
    const { container_id, name, going, quantity } = swap;
    const enter = (count: number | null): void =>
      keeper.edit(({ empties }) => ({ empties: { ...empties, [container_id]: count } }));
    return (
      <Box
        key={`${basket.id} ${container_id}`}
        sx={{
          display: 'grid',
          gridTemplateColumns: 'minmax(0, 1fr) auto',
          alignItems: 'start',
          gap: 1,
          mt: 0.5,
        }}
      >
        <QuantityBox
          label={`${translate('fields.empties')}: ${name}`}
          unit="Cái"
          value={basket.empties?.[container_id] ?? null}
          onChange={enter}
          error={isMiscounted(swap) ? translate('containers.whole') : undefined}
        />
        <Button
          variant="outlined"
          disabled={quantity === going}
          onClick={() => enter(going)}
          sx={{ height: 40 }}
        >
          {translate('containers.swap_all', { quantity: going })}
        </Button>
      </Box>
    );
  });
}
