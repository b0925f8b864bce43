import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { lotLabel, UNNAMED_LOT } from '../../../../domain/lots';
import { CellSelect } from '../../../editor/lines/CellSelect';
import type { LineProps } from '../../../editor/lineTypes';
import type { Goods } from '../../warehouse/stock/goods';
import type { ReturnLine } from './returnLine';

/** Of a line that was sold from several lots: which one has come back. */
export function ReturnedLot({ line, change }: LineProps<ReturnLine, Goods>): ReactNode {
  const translate = useTranslate();
  const { lot = null, expires_on = null, sold_lots = [] } = line;
  if (sold_lots.length < 2 || !(line.quantity || line.damaged)) return null;
  const lots = [UNNAMED_LOT, ...sold_lots];
  function choose(label: string): void {
    const chosen = lots.find((one) => lotLabel(one) === label) ?? UNNAMED_LOT;
    change({ lot: chosen.lot, expires_on: chosen.expires_on });
  }
  return (
    <Box sx={{ maxWidth: 300, my: 0.5 }}>
      <CellSelect
        name="lot"
        ariaLabel={`${translate('fields.lot')}: ${line.name}`}
        value={lotLabel({ lot, expires_on })}
        choices={lots
          .map(lotLabel)
          .map((value) => ({ value, label: value || translate('lots.earliest_first') }))}
        onChange={choose}
      />
    </Box>
  );
}
