import { Box, Card, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../../domain/money';
import { formatQuantity } from '../../../../domain/quantity';
import { useAccess } from '../../../providers/access';
import { DataList } from '../../../schema/DataList';
import { Fact } from '../../../editor/Fact';
import type { PartyField } from '../../../editor/useParty';
import { partyLedger } from './lists';
import { MoveButton } from './MoveButton';
import { useHeld } from './useHeld';

interface OfParty {
  field: PartyField;
  party: { id: number; store_id: number };
}

/** What a party holds now. It shows nothing for one that holds none, unless `always`. */
export function PartyContainers({ field, party, always }: OfParty & { always?: boolean }): ReactNode {
  const translate = useTranslate();
  const held = useHeld(field, party.id);
  if (!held || (held.length === 0 && !always)) return null;
  return (
    <Card sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '12px 32px', p: 2, mb: 2 }}>
      <Typography color="textSecondary">
        {translate(held.length > 0 ? `containers.held.${field}` : 'containers.none_held')}
      </Typography>
      {held.map(({ id, container_name, quantity, deposit }) => (
        <Fact key={id} label={container_name}>
          {formatQuantity(quantity)}
          {deposit > 0 && ` · ${translate('fields.deposit')} ${formatMoney(deposit)}`}
        </Fact>
      ))}
      <Box sx={{ ml: 'auto' }}>
        <MoveButton
          holder={field}
          party={party}
          containerId={held.length === 1 ? held[0]?.container_id : undefined}
        />
      </Box>
    </Card>
  );
}

export function ContainersTab({ field, party }: OfParty): ReactNode {
  const list = partyLedger(useAccess());
  return (
    <>
      <PartyContainers {...{ field, party }} always />
      <DataList list={list} filter={{ [field]: party.id }} withoutToolbar />
    </>
  );
}
