import { Box, Link } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { lotLabel, type LotName, namesLot, UNNAMED_LOT } from '../../../../domain/lots';
import { useFeature } from '../../../providers/access';
import { dataProvider } from '../../../providers/dataProvider';
import { useToast } from '../../../providers/useApi';
import type { LineProps } from '../../../editor/lineTypes';
import { LotBoxes } from '../../../editor/lines/LotBoxes';
import { lotsQuery, useLotsOf } from '../../../editor/lines/useLotsOf';
import type { Goods } from '../stock/goods';
import { type CountLine, inUnits, type LotCount, recounted, TALLY, uncounted, withCount } from './countLine';
import { UnitCounts } from './UnitCounts';

type Props = LineProps<CountLine, Goods> & { product: Goods };

function blankCount({ counts }: CountLine, { lot, expires_on }: LotName, isNew = false): LotCount {
  return { lot, expires_on, isNew, counts: uncounted(counts) };
}

function Action({ label, onClick }: { label: string; onClick: () => void }): ReactNode {
  const translate = useTranslate();
  return (
    <Link component="button" type="button" underline="always" onClick={onClick} sx={{ justifySelf: 'start' }}>
      {translate(label)}
    </Link>
  );
}

/** A figure that was typed for the whole product stays, as goods without a lot, until it is shared out. */
function Start({ line, product, change }: Props): ReactNode {
  const load = useMutation({
    mutationFn: () => dataProvider.read('/inventory/lots', lotsQuery(product)),
    onSuccess({ data }) {
      const known = data.filter(namesLot).map((lot) => blankCount(line, lot));
      change({ lot_counts: known.length > 0 ? known : [blankCount(line, UNNAMED_LOT, true)] });
    },
    onError: useToast().failure,
  });
  return <Action label="lots.count_by_lot" onClick={() => load.mutate()} />;
}

function Row({ name, children }: { name: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1, rowGap: 0.5 }}>
      <Box sx={{ display: 'flex', gap: 1, flex: '0 1 310px', fontSize: '0.8125rem' }}>{name}</Box>
      <Box sx={{ flex: '0 1 220px' }}>{children}</Box>
    </Box>
  );
}

function Rows({ line, product, change }: Props): ReactNode {
  const translate = useTranslate();
  const { counts, lot_counts: lots = [] } = line;
  const inStock = useLotsOf(product);
  const inputOf = (lot: string) => ({ name: 'actual', ariaLabel: `${line.name}: ${lot}` });
  const put = (index: number, patch: Partial<LotCount>): void =>
    change(
      recounted(
        counts,
        lots.map((lot, at) => (at === index ? { ...lot, ...patch } : lot)),
      ),
    );
  const unnamed = translate('lots.unnamed');
  return (
    <Box sx={{ display: 'grid', gap: 1.5, my: 1 }}>
      {translate('lots.count_each')}
      {lots.map((lot, index) => {
        const held = inStock.find((one) => lotLabel(one) === lotLabel(lot));
        const name = lot.isNew ? (
          <LotBoxes value={lot} onChange={(patch) => put(index, patch)} />
        ) : (
          <>
            <Box component="b" sx={{ color: 'text.primary' }}>
              {lotLabel(lot)}
            </Box>
            {held && translate('lines.stock', { quantity: inUnits(held.quantity, line) })}
          </>
        );
        return (
          <Row key={index} name={name}>
            <UnitCounts
              counts={lot.counts}
              input={inputOf(lot.isNew ? translate('lots.another') : lotLabel(lot))}
              onChange={(unit, quantity) => put(index, { counts: withCount(lot.counts, unit, quantity) })}
            />
          </Row>
        );
      })}
      <Row name={unnamed}>
        <UnitCounts
          counts={counts}
          input={inputOf(unnamed)}
          onChange={(unit, quantity) => change(TALLY.write(line, unit, quantity))}
        />
      </Row>
      <Action
        label="lots.another"
        onClick={() => change({ lot_counts: [...lots, blankCount(line, UNNAMED_LOT, true)] })}
      />
    </Box>
  );
}

/** Under a product that tracks lots: a count for each. */
export function LotCounts({ product, ...props }: LineProps<CountLine, Goods>): ReactNode {
  const isOn = useFeature('lots');
  if (!product) return null;
  if (props.line.lot_counts) return <Rows {...props} product={product} />;
  return isOn && product.tracks_lots ? <Start {...props} product={product} /> : null;
}
