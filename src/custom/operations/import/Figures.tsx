import { Box, Typography } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { sumBy } from '../../../../domain/arithmetic';
import { formatMoney } from '../../../../domain/money';
import { formatQuantity } from '../../../../domain/quantity';
import { useFeature } from '../../../providers/access';
import type { Result } from './sendImport';
import type { Subject } from './subjects';

type Figure = [label: string, value: string | false];

const RULED = { mt: 1.5, pt: 1.5, borderTop: 1, borderColor: 'divider' };

const money = (amount: number | undefined): string | false =>
  amount !== undefined && `${formatMoney(amount)} VNĐ`;

const amountOf = (totals: Result['totals']): number | undefined => totals.stock_value ?? totals.total_debt;

function FigureList({ figures }: { figures: Figure[] }): ReactNode {
  return (
    <Box component="dl" sx={{ display: 'grid', gridTemplateColumns: '1fr auto', gap: '6px 16px', m: 0 }}>
      {figures
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <Fragment key={label}>
            <Typography component="dt" color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
              {label}
            </Typography>
            <Typography
              component="dd"
              align="right"
              sx={{ fontWeight: 650, fontVariantNumeric: 'tabular-nums' }}
            >
              {value}
            </Typography>
          </Fragment>
        ))}
    </Box>
  );
}

/** From what is imported to the file's own total. Whoever may see no costs gets quantities. */
function LeftOut({ result: { totals, left_out } }: { result: Result }): ReactNode {
  const translate = useTranslate();
  const hasAmounts = amountOf(totals) !== undefined;
  const sumOf = (parts: Result['totals'][]): string | false =>
    hasAmounts
      ? money(sumBy(parts, (part) => amountOf(part) ?? 0))
      : formatQuantity(sumBy(parts, (part) => part.stock_quantity ?? 0));
  const parts = left_out.map((part): Figure => [
    translate(`import.left_out.${part.reason}`, part),
    sumOf([part]),
  ]);
  return (
    <Box sx={RULED}>
      <Typography sx={{ fontWeight: 600, mb: 0.75 }}>{translate('import.left_out.title')}</Typography>
      <FigureList figures={parts} />
      <Box sx={RULED}>
        <FigureList figures={[[translate('import.left_out.in_file'), sumOf([totals, ...left_out])]]} />
      </Box>
    </Box>
  );
}

function PriceLists({ lists }: { lists: NonNullable<Result['price_lists']> }): ReactNode {
  const translate = useTranslate();
  const isOn = useFeature('price_lists');
  const figures = lists.map(({ name, is_new, row_count }): Figure => [
    is_new ? translate('import.price_lists.new', { name }) : name,
    formatQuantity(row_count),
  ]);
  return (
    <Box sx={RULED}>
      <Typography sx={{ fontWeight: 600, mb: 0.75 }}>{translate('fields.price_list_rows')}</Typography>
      <FigureList figures={figures} />
      {!isOn && (
        <Typography variant="body2" color="textSecondary" sx={{ mt: 1 }}>
          {translate('import.price_lists.off')}
        </Typography>
      )}
    </Box>
  );
}

/** Counts, and the control totals to compare with the old product. */
export function Figures({ subject, result }: { subject: Subject; result: Result }): ReactNode {
  const translate = useTranslate();
  const { created, updated, warnings, totals, opening, left_out, price_lists = [] } = result;
  const [inFile, posted] = [amountOf(totals), amountOf(opening)];
  const figures = {
    'figures.created': formatQuantity(created),
    'figures.updated': formatQuantity(updated),
    'figures.warnings': warnings.length > 0 && formatQuantity(warnings.length),
    'figures.stock_quantity': totals.stock_quantity !== undefined && formatQuantity(totals.stock_quantity),
    [`${subject.value}.total`]: money(inFile),
    'figures.posted': posted !== inFile && money(posted),
  };
  return (
    <div>
      <FigureList
        figures={Object.entries(figures).map(([label, value]) => [translate(`import.${label}`), value])}
      />
      {left_out.length > 0 && <LeftOut result={result} />}
      {Boolean(inFile) && (
        <Typography variant="body2" color="textSecondary" sx={{ mt: 1 }}>
          {translate(posted === inFile ? 'import.figures.compare' : 'import.figures.only_once')}
        </Typography>
      )}
      {price_lists.length > 0 && <PriceLists lists={price_lists} />}
    </div>
  );
}
