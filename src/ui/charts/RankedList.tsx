import { Box, ButtonBase, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatMoney } from '../../../domain/money';
import type { Tone } from '../StatusChip';
import { Change, type ChangeProps } from './Change';
import { ShareBar } from './ShareBar';

export interface Ranked {
  label: string;
  /** After the label, such as a quantity or a store. */
  detail?: ReactNode;
  value: number;
  previous?: number;
  /** Under the amount, in place of a change. */
  note?: string;
  to?: string | false;
  /** Of its bar. */
  tone?: Tone;
}

type Judged = Pick<ChangeProps, 'good'>;

const ROW = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'center',
  columnGap: 1.5,
  px: 1,
  py: 0.75,
  borderRadius: 1,
};

function Row({
  row,
  largest,
  hasNotes,
  good,
}: { row: Ranked; largest: number; hasNotes: boolean } & Judged): ReactNode {
  const { label, detail, value, previous = 0, note, to, tone = value < 0 ? 'error' : 'primary' } = row;
  const content = (
    <>
      <Typography variant="body2" noWrap title={label}>
        {label}{' '}
        {detail && (
          <Typography
            component="span"
            variant="caption"
            color="textSecondary"
            sx={{ lineHeight: 1, ml: 0.5 }}
          >
            {detail}
          </Typography>
        )}
      </Typography>{' '}
      <Typography variant="body2" sx={{ fontWeight: 600, fontVariantNumeric: 'tabular-nums' }}>
        {formatMoney(value)}
      </Typography>{' '}
      <Box
        sx={{
          gridColumn: '1 / -1',
          display: 'grid',
          gridTemplateColumns: hasNotes ? '1fr 76px' : '1fr 0',
          alignItems: 'center',
          height: 14,
        }}
      >
        <ShareBar percent={(100 * Math.abs(value)) / largest} tone={tone} />
        <Typography
          component="span"
          variant="caption"
          color="textSecondary"
          align="right"
          sx={{ lineHeight: 1, justifySelf: 'end' }}
        >
          {note ?? (previous > 0 && previous !== value && <Change {...{ value, previous, good }} />)}
        </Typography>
      </Box>
    </>
  );
  if (!to) return <Box sx={ROW}>{content}</Box>;
  return (
    <ButtonBase component={Link} to={to} sx={{ ...ROW, '&:hover': { bgcolor: 'action.hover' } }}>
      {content}
    </ButtonBase>
  );
}

/** Amounts in the order given, each over a bar that is as long as its share of the largest. */
export function RankedList({ rows, good }: { rows: Ranked[] } & Judged): ReactNode {
  const largest = Math.max(1, ...rows.map(({ value }) => Math.abs(value)));
  const hasNotes = rows.some(({ note, previous }) => note ?? previous);
  return (
    <Box component="ul" sx={{ m: 0, mx: -1, p: 0, listStyle: 'none' }}>
      {rows.map((row, index) => (
        <li key={`${row.label}.${index}`}>
          <Row {...{ row, largest, hasNotes, good }} />
        </li>
      ))}
    </Box>
  );
}
