import { Box, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatDay, isDay, today } from '../../../domain/dates';
import { isExpired, lotLabel, type LotName, namesLot } from '../../../domain/lots';
import { useFeature } from '../../providers/access';
import { stockText } from '../../ui/StockQuantity';
import { CellSelect } from './CellSelect';
import type { Line, LineLayout, LineProblems, Product } from '../lineTypes';
import { LotBoxes } from './LotBoxes';
import { useLotsOf } from './useLotsOf';

interface LotInputsProps {
  way: NonNullable<LineLayout<Line>['lots']>;
  line: Line;
  product: Product;
  problems: LineProblems;
  change: (patch: Partial<LotName>) => void;
  /** Adds a line of the same product. */
  onAnother: () => void;
}

function Arriving({ line, problems, change }: LotInputsProps): ReactNode {
  const translate = useTranslate();
  const { expires_on = null } = line;
  const isOld = expires_on !== null && isDay(expires_on) && isExpired({ expires_on }, today());
  return (
    <>
      <LotBoxes value={line} onChange={change} {...{ problems }} />
      {(isOld || !namesLot(line)) && (
        <Box component="span" sx={{ color: 'warning.main', fontWeight: 600 }}>
          {translate(isOld ? 'fields.expired' : 'lots.not_named')}
        </Box>
      )}
    </>
  );
}

function Leaving({ way, line, product, change }: LotInputsProps): ReactNode {
  const translate = useTranslate();
  const { lot = null, expires_on = null } = line;
  const chosen = { lot, expires_on };
  const lots = useLotsOf(product).filter((one) => way !== 'sale' || !isExpired(one, today()));
  const offered = lots.map((one) => ({
    ...one,
    label: [
      one.lot,
      one.expires_on && formatDay(one.expires_on),
      stockText(one.quantity, product),
      isExpired(one, today()) && translate('fields.expired'),
    ]
      .filter(Boolean)
      .join(' · '),
  }));
  const isOffered = !namesLot(chosen) || lots.some((one) => lotLabel(one) === lotLabel(chosen));
  const choices = [
    { lot: null, expires_on: null, label: translate('lots.earliest_first') },
    ...(isOffered ? [] : [{ ...chosen, label: lotLabel(chosen) }]),
    ...offered,
  ];
  function choose(value: string): void {
    const next = choices.find((one) => lotLabel(one) === value);
    if (next) change({ lot: next.lot, expires_on: next.expires_on });
  }
  return (
    <Box sx={{ flex: '0 1 300px', minWidth: 0 }}>
      <CellSelect
        name="lot"
        ariaLabel={`${translate('fields.lot')}: ${line.name}`}
        value={lotLabel(chosen)}
        choices={choices.map((one) => ({ value: lotLabel(one), label: one.label }))}
        onChange={choose}
      />
    </Box>
  );
}

/** Under a line: the lot that comes in, or the one to take. */
export function LotInputs(props: LotInputsProps): ReactNode {
  const { way, line, onAnother } = props;
  const translate = useTranslate();
  if (!useFeature('lots') && !namesLot(line)) return null;
  const Inputs = way === 'in' ? Arriving : Leaving;
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: 1,
        mt: way === 'in' ? 1.5 : 0.5,
        mb: 0.5,
      }}
    >
      <Inputs {...props} />
      {namesLot(line) && (
        <Link component="button" type="button" underline="always" onClick={onAnother}>
          {translate('lots.another')}
        </Link>
      )}
    </Box>
  );
}
