import { Box, ButtonBase, Card, Link, Stack, Typography } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { formatMoney } from '../../../domain/money';
import { StatStrip, type Stat } from '../../ui/StatStrip';

// The parts of an overview. One that has nothing to say takes no room.

const FIGURE = { fontWeight: 600, fontVariantNumeric: 'tabular-nums' };
const PAIRS = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'repeat(2, minmax(0, 1fr))' },
  gap: 2,
  '& > :first-of-type:nth-last-of-type(odd)': { gridColumn: '1 / -1' },
  '&:empty': { display: 'none' },
};

interface OverviewProps {
  stats: (Stat | false | undefined)[];
  chart: ReactNode;
  aside: ReactNode;
  children: ReactNode;
}

/** The figures, then their chart over blocks in pairs, with the shorter blocks beside them. */
export function Overview({ stats, chart, aside, children }: OverviewProps): ReactNode {
  const gridTemplateColumns = { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 320px' };
  return (
    <>
      <StatStrip stats={stats.filter((stat) => stat !== false && stat !== undefined)} />
      <Box sx={{ display: 'grid', gridTemplateColumns, gap: 2, alignItems: 'start' }}>
        <Stack spacing={2}>
          {chart}
          <Box sx={PAIRS}>{children}</Box>
        </Stack>
        <Stack spacing={2}>{aside}</Stack>
      </Box>
    </>
  );
}

interface BlockProps {
  /** A locale key. */
  title: string;
  /** Where all of it is. */
  to?: string | false;
  /** In place of that link. */
  total?: string;
}

export function Block({ title, to, total, children }: BlockProps & { children: ReactNode }): ReactNode {
  const translate = useTranslate();
  return (
    <Card component="section" aria-label={translate(title)} sx={{ px: 2, pt: 1.5, pb: 1 }}>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          justifyContent: 'space-between',
          alignItems: 'baseline',
          columnGap: 1,
          mb: 0.5,
        }}
      >
        <Typography variant="h3" component="h2">
          {translate(title)}
        </Typography>
        {total && (
          <Typography variant="body2" color="textSecondary">
            {total}
          </Typography>
        )}
        {to && (
          <Link component={RouterLink} to={to} variant="body2" sx={{ flexShrink: 0 }}>
            {translate('my_day.show_all')}
          </Link>
        )}
      </Box>
      {children}
    </Card>
  );
}

export interface BlockRow {
  title: string;
  caption?: ReactNode;
  /** A number is money. */
  value?: ReactNode;
  /** Under the value. */
  note?: ReactNode;
  to?: string | false;
}

const ROW = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'start',
  columnGap: 1.5,
  px: 1,
  py: 0.75,
  borderRadius: 1,
  '& .MuiChip-root': { height: 18, fontSize: '0.6875rem', verticalAlign: 'middle' },
};

function RowContent({ title, caption, value, note }: BlockRow): ReactNode {
  const small = { component: 'div', variant: 'caption', color: 'textSecondary' } as const;
  return (
    <>
      <div>
        <Typography variant="body2" noWrap title={title}>
          {title}
        </Typography>
        <Typography {...small}>{caption}</Typography>
      </div>
      <Box sx={{ textAlign: 'right' }}>
        <Typography component="div" variant="body2" sx={FIGURE}>
          {typeof value === 'number' ? formatMoney(value) : value}
        </Typography>
        <Typography {...small}>{note}</Typography>
      </Box>
    </>
  );
}

export function RowsBlock({ rows = [], ...block }: BlockProps & { rows?: BlockRow[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <Block {...block}>
      <Box component="ul" sx={{ m: 0, mx: -1, p: 0, listStyle: 'none' }}>
        {rows.map((row, index) => (
          <li key={index}>
            {row.to ? (
              <ButtonBase
                component={RouterLink}
                to={row.to}
                sx={{ ...ROW, '&:hover': { bgcolor: 'action.hover' } }}
              >
                <RowContent {...row} />
              </ButtonBase>
            ) : (
              <Box sx={ROW}>
                <RowContent {...row} />
              </Box>
            )}
          </li>
        ))}
      </Box>
    </Block>
  );
}

/** Values by their labels' locale keys. A number is money. */
export function FactsBlock({
  facts,
  ...block
}: BlockProps & { facts: Record<string, ReactNode> }): ReactNode {
  const translate = useTranslate();
  const given = Object.entries(facts).filter(([, value]) => value || value === 0);
  if (given.length === 0) return null;
  return (
    <Block {...block}>
      <Box
        component="dl"
        sx={{
          display: 'grid',
          gridTemplateColumns: 'fit-content(50%) minmax(0, 1fr)',
          gap: '8px 16px',
          my: 1,
        }}
      >
        {given.map(([label, value]) => (
          <Fragment key={label}>
            <Typography component="dt" variant="body2" color="textSecondary">
              {translate(label)}
            </Typography>
            <Typography component="dd" variant="body2" align="right" sx={{ overflowWrap: 'anywhere' }}>
              {typeof value === 'number' ? formatMoney(value) : value}
            </Typography>
          </Fragment>
        ))}
      </Box>
    </Block>
  );
}
