import PlaylistAdd from '@mui/icons-material/PlaylistAdd';
import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatDay } from '../../../../domain/dates';
import { NamedBox } from '../../../ui/inputs/NamedBox';
import type { Lines } from '../../../editor/lines/useLines';
import { Panel } from '../../../editor/Panel';
import { useAddProducts } from '../../../editor/products/useAddProducts';
import { goodsIn } from '../stock/goods';
import { newCountLine, type CountLine } from './countLine';
import { useBackDate } from './useOutcome';

interface SheetScopeProps {
  lines: Lines<CountLine>;
  storeId: number;
}

/** What to count: all of the store's goods, or a category at a time. */
export function SheetScope({ lines, storeId }: SheetScopeProps): ReactNode {
  const translate = useTranslate();
  const { find } = goodsIn({ store_id: storeId, include_stocked: 1 });
  const { mutate: add, isPending } = useAddProducts(lines, find, newCountLine);
  const backDate = useBackDate();
  return (
    <Panel>
      {backDate && (
        <Typography variant="body2" color="warning" sx={{ mb: 1 }}>
          {translate('resources.check_sheets.back_dated', { date: formatDay(backDate) })}
        </Typography>
      )}
      <Button variant="outlined" startIcon={<PlaylistAdd />} loading={isPending} onClick={() => add({})}>
        {translate('resources.check_sheets.add_all')}
      </Button>
      <NamedBox
        // Starts empty again after each choice.
        key={lines.all.length}
        label={translate('resources.check_sheets.add_category')}
        source="/categories"
        storeId={storeId}
        value={null}
        onChange={(category_id) => category_id !== null && add({ category_id })}
      />
    </Panel>
  );
}
