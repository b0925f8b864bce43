import Close from '@mui/icons-material/Close';
import { Box, Checkbox, Typography } from '@mui/material';
import { alpha, type Theme } from '@mui/material/styles';
import { Suspense, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { lotLabel, UNNAMED_LOT, namesLot } from '../../../domain/lots';
import type { Milli } from '../../../domain/quantity';
import { IconAction } from '../../ui/IconAction';
import { lazyNamed } from '../../ui/lazyNamed';
import { useStoreOf } from '../../ui/shownStore';
import { StatusChip } from '../../ui/StatusChip';
import { Thumbnail } from '../../ui/Thumbnail';
import { RecordLink } from '../links/RecordLink';
import { plus } from './line';
import { TopUpNote } from './TopUpNote';
import type { Line, LineColumn, LineLayout, LineProblems, LineProps, Product, TopUp } from '../lineTypes';
import type { LineSelection } from './useLineSelection';
import { addedTo } from './useTopUp';

/** What a table row and a card both take. */
export interface RowProps<L extends Line, P extends Product> {
  line: L;
  product: P | undefined;
  problems: LineProblems;
  asked: Milli;
  layout: LineLayout<L, P>;
  readOnly: boolean;
  /** The line last added, which a key pressed in the product box is about. */
  isLatest: boolean;
  isTicked: boolean;
  onTick: LineSelection['set'];
  onChange: (key: string, patch: Partial<L>) => void;
  onRemove: (key: string) => void;
  /** Set on the line that was last added to. */
  topUp: TopUp | undefined;
  onTopUp: (topUp: TopUp | null) => void;
  /** Sets what was added apart, and goes to its `field`, or else to the product box. */
  onSplit: (topUp: TopUp, patch: Partial<L>, field?: string) => void;
}

function linePropsOf<L extends Line, P extends Product>(row: RowProps<L, P>): LineProps<L, P> {
  const { line, product, readOnly, layout, topUp, onChange, onSplit } = row;
  function change(patch: Partial<L>): void {
    // Another unit or a gift is meant for what was just added, not for all that the line had.
    const isOther = (patch.unit ?? line.unit) !== line.unit || layout.badgeOf?.({ ...line, ...patch });
    if (topUp && isOther && addedTo(line, topUp)) onSplit(topUp, patch, 'quantity');
    else onChange(line.key, patch);
  }
  return { line, product, readOnly, change };
}

export function tintOf<L extends Line, P extends Product>({ layout, line }: RowProps<L, P>): object {
  return layout.badgeOf?.(line) ? { bgcolor: ({ palette }: Theme) => alpha(palette.warning.main, 0.07) } : {};
}

export function LineCell<L extends Line, P extends Product>(props: {
  row: RowProps<L, P>;
  column: LineColumn<L, P>;
  isCard: boolean;
}): ReactNode {
  const { row, column, isCard } = props;
  const { name, Cell } = column;
  const translate = useTranslate();
  const label = translate(`lines.columns.${name}`);
  const problem = row.problems[name];
  const input = { name, ariaLabel: `${label}: ${row.line.name}`, error: problem && translate(problem) };
  const { topUp, onTopUp } = row;
  return (
    <Cell
      {...linePropsOf(row)}
      {...{ input, isCard }}
      had={topUp?.isTyping ? topUp.had : undefined}
      onTyped={() => onTopUp(topUp ? { ...topUp, isTyping: false } : null)}
    />
  );
}

/** Takes only its icon's width, which leaves the product's name its room. */
export const TICK = { flexShrink: 0, p: 1, m: -1 };

/** The store that receives a transfer may not open the sender's product. */
function ProductLink({ line: { product_id, name } }: { line: Line }): ReactNode {
  const isOwn = useStoreOf(useFormContext().getValues('store_id'));
  return isOwn ? <RecordLink field="product_id" id={product_id} name={name} /> : name;
}

export function LineName<L extends Line, P extends Product>(row: RowProps<L, P>): ReactNode {
  const { line, layout, readOnly, isTicked, onTick } = row;
  const translate = useTranslate();
  const badge = layout.badgeOf?.(line);
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, minWidth: 0, flexGrow: 1 }}>
      {!readOnly && (
        <Checkbox
          name="ticked"
          checked={isTicked}
          onChange={(_, isOn) => onTick([line.key], isOn)}
          slotProps={{ input: { 'aria-label': translate('lines.select', { name: line.name }) } }}
          sx={TICK}
        />
      )}
      {line.image_path && <Thumbnail source={line.image_path} />}
      <Box sx={{ fontWeight: 600, lineHeight: 1.3, overflowWrap: 'anywhere' }}>
        {readOnly ? <ProductLink line={line} /> : line.name}{' '}
        {badge && <StatusChip label={translate(badge)} tone="warning" />}
      </Box>
    </Box>
  );
}

export function LineActions<L extends Line, P extends Product>(row: RowProps<L, P>): ReactNode {
  const { line, layout, onRemove } = row;
  const translate = useTranslate();
  return (
    <Box sx={{ display: 'flex', justifyContent: 'end' }}>
      {layout.Actions && <layout.Actions {...linePropsOf(row)} />}
      <IconAction label={translate('lines.remove', { name: line.name })} onClick={() => onRemove(line.key)}>
        <Close />
      </IconAction>
    </Box>
  );
}

const LotInputs = lazyNamed(() => import('./LotInputs'), 'LotInputs');

function LineLots<L extends Line, P extends Product>(row: RowProps<L, P>): ReactNode {
  const { line, product, layout, problems, readOnly, onChange, onSplit } = row;
  const { key, quantity, lot = null, expires_on = null } = line;
  const translate = useTranslate();
  const told = line.moved_lots ?? (readOnly && lotLabel({ lot, expires_on }));
  if (told) return <div>{`${translate('fields.lot')}: ${told}`}</div>;
  if (!layout.lots || !product || !(product.tracks_lots || namesLot(line))) return null;
  const change = (patch: Partial<Line>): void => onChange(key, patch as Partial<L>);
  function onAnother(): void {
    change({ quantity: plus(quantity, 1) });
    onSplit({ key, had: quantity || 0, isTyping: false }, UNNAMED_LOT as Partial<L>, 'quantity');
  }
  return (
    <Suspense>
      <LotInputs way={layout.lots} {...{ line, product, problems, change, onAnother }} />
    </Suspense>
  );
}

/** The product's code and the kind's notes, and under them what is wrong with the line. */
export function LineFoot<L extends Line, P extends Product>(row: RowProps<L, P>): ReactNode {
  const { line, product, asked, layout, problems } = row;
  const translate = useTranslate();
  return (
    <Typography component="div" color="textSecondary" sx={{ fontSize: '0.75rem' }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'baseline', columnGap: 1.5 }}>
        <span>{line.code}</span>
        {product && layout.Notes && <layout.Notes {...linePropsOf(row)} {...{ product, asked }} />}
      </Box>
      <LineLots {...row} />
      <TopUpNote {...row} />
      {!row.readOnly && layout.Foot && <layout.Foot {...linePropsOf(row)} />}
      {Object.entries(problems).map(([field, problem]) => (
        <Typography key={field} role="alert" variant="body2" color="error">
          {translate(problem)}
        </Typography>
      ))}
    </Typography>
  );
}
