import { Box, Button, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useController, useWatch } from 'react-hook-form';
import type { Empties } from '../../../../domain/containers';
import { formatQuantity } from '../../../../domain/quantity';
import type { Schemas } from '../../../providers/apiTypes';
import { QuantityBox } from '../../../ui/inputs/NumberBox';
import { Fact } from '../../../editor/Fact';
import { Panel } from '../../../editor/Panel';
import { useContainers, useHeld } from './useHeld';

/** More kinds than this are offered only where the agent holds them, until the user asks. */
const FEW = 3;

const isCount = ({ quantity }: Empties): boolean => Number.isInteger(quantity) && quantity > 0;

function EmptiesInput(): ReactNode {
  const translate = useTranslate();
  const [storeId, agencyId] = useWatch({ name: ['store_id', 'agency_id'] });
  const containers = useContainers(storeId);
  const held = useHeld('agency_id', agencyId);
  const [showsAll, setShowsAll] = useState(false);
  const { field, fieldState } = useController({
    name: 'empties',
    rules: { validate: (all: Empties[] | null) => (all ?? []).every(isCount) },
  });
  const entered: Empties[] = field.value ?? [];
  const rows = containers.map(({ id, name }) => ({
    id,
    name,
    holds: held?.find(({ container_id }) => container_id === id)?.quantity ?? 0,
    back: entered.find(({ container_id }) => container_id === id),
  }));
  const shown = rows.filter(({ holds, back }) => showsAll || rows.length <= FEW || holds !== 0 || back);
  function enter(container_id: number, quantity: number | null): void {
    const others = entered.filter((one) => one.container_id !== container_id);
    field.onChange(quantity === null || quantity === 0 ? others : [...others, { container_id, quantity }]);
  }

  if (rows.length === 0) return null;
  return (
    <Panel>
      <Typography component="h2" sx={{ fontWeight: 600 }}>
        {translate('containers.taken_back')}
      </Typography>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 200px), 1fr))',
          alignItems: 'start',
          gap: 1.5,
        }}
      >
        {shown.map(({ id, name, holds, back }) => (
          <QuantityBox
            key={id}
            label={name}
            unit="Cái"
            value={back?.quantity ?? null}
            onChange={(quantity) => enter(id, quantity)}
            inputRef={back && !isCount(back) ? field.ref : undefined}
            error={
              back && (!isCount(back) || fieldState.error?.message)
                ? fieldState.error?.message || translate('containers.whole')
                : undefined
            }
            helperText={held && translate('containers.holds_now', { quantity: formatQuantity(holds) })}
          />
        ))}
        {shown.length < rows.length && (
          <Button onClick={() => setShowsAll(true)}>{translate('containers.other_kinds')}</Button>
        )}
      </Box>
    </Panel>
  );
}

/** The empties that come back with an order. `posted` is one that can no longer change. */
export function OrderEmpties({ posted }: { posted?: Schemas['Order'] }): ReactNode {
  const translate = useTranslate();
  if (!posted) return <EmptiesInput />;
  const { empties = [] } = posted;
  return (
    empties.length > 0 && (
      <Panel>
        <Fact label={translate('containers.taken_back')}>
          {empties.map(({ name, quantity }) => `${name}: ${formatQuantity(quantity)}`).join('\n')}
        </Fact>
      </Panel>
    )
  );
}
