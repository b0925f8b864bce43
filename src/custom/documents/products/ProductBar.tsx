import ListAltOutlined from '@mui/icons-material/ListAltOutlined';
import { Box, Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { plus, unitNamed } from '../lines/line';
import type { Line, LineLayout, Product } from '../lines/types';
import type { Lines } from '../lines/useLines';
import { ProductBox } from './ProductBox';
import { ProductTable } from './ProductTable';
import type { ProductSource } from './source';

interface ProductBarProps<L extends Line, P extends Product> {
  lines: Lines<L>;
  source: ProductSource<L, P>;
  layout: LineLayout<L, P>;
  isTouch: boolean;
}

const BAR = {
  position: 'sticky',
  top: 52,
  zIndex: 4,
  display: 'flex',
  alignItems: 'start',
  gap: 1,
  p: 1.5,
  bgcolor: 'background.paper',
  borderRadius: '12px 12px 0 0',
};

/** The two ways to add a product: the box, and the table of all products. */
export function ProductBar<L extends Line, P extends Product>(props: ProductBarProps<L, P>): ReactNode {
  const { lines, source, layout, isTouch } = props;
  const translate = useTranslate();
  const [isBrowsing, setBrowsing] = useState(false);

  /** A marked line, such as a gift, is never added to. */
  const lineFor = (product: P, unit: string): L | undefined =>
    lines
      .latest()
      .findLast((line) => line.product_id === product.id && line.unit === unit && !layout.badgeOf?.(line));
  const setQuantity = (line: L, quantity: number | null): void =>
    lines.change(line.key, { quantity } as Partial<L>);

  function add(product: P, isScanned: boolean): void {
    const unit = unitNamed(product, product.matched_unit);
    const present = lineFor(product, unit.name);
    const line = present ?? source.lineOf(product, unit);
    if (present) setQuantity(present, plus(present.quantity, 1));
    else lines.add(line);
    // After a scan the box keeps the focus, ready for the next one.
    lines.goTo({ key: line.key, field: isScanned ? undefined : 'quantity' });
  }

  function order(product: P, unit: string, quantity: number | null): void {
    const present = lineFor(product, unit);
    const isNone = quantity === null || quantity === 0;
    if (present && isNone) lines.remove(present.key);
    else if (present) setQuantity(present, quantity);
    else if (!isNone) lines.add({ ...source.lineOf(product, unitNamed(product, unit)), quantity });
  }

  function leave(): void {
    const key = lines.spot?.key ?? lines.all.at(-1)?.key;
    if (key) lines.goTo({ key, field: 'quantity' });
  }

  return (
    <Box sx={BAR}>
      <ProductBox
        source={source}
        enqueue={lines.enqueue}
        error={lines.error}
        autoFocus={!isTouch}
        onPick={add}
        onLeave={leave}
      />
      <Button
        variant="outlined"
        aria-label={translate('lines.catalogue')}
        onClick={() => setBrowsing(true)}
        sx={{ gap: 1, minWidth: 48, px: 1.5, height: { xs: 40, sm: 37 } }}
      >
        <ListAltOutlined fontSize="small" />
        <Box component="span" sx={{ display: { xs: 'none', sm: 'inline' } }}>
          {translate('lines.catalogue')}
        </Box>
      </Button>
      {isBrowsing && (
        <ProductTable
          {...{ source, isTouch }}
          count={lines.all.length}
          quantityOf={(product, unit) => lineFor(product, unit)?.quantity ?? null}
          onChange={order}
          onClose={() => setBrowsing(false)}
        />
      )}
    </Box>
  );
}
