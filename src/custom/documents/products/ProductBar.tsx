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

  const { tally } = source;

  /** A marked line, such as a gift, is never added to. */
  const lineFor = (product: P, unit: string): L | undefined =>
    lines
      .latest()
      .findLast(
        (line) => line.product_id === product.id && (tally || line.unit === unit) && !layout.badgeOf?.(line),
      );

  function quantityOf(product: P, unit: string): number | null {
    const line = lineFor(product, unit);
    if (!line) return null;
    return tally ? tally.read(line, unit) : line.quantity;
  }

  function put(product: P, unit: string, quantity: number | null): L {
    const present = lineFor(product, unit);
    const line = present ?? source.lineOf(product, unitNamed(product, unit));
    const patch = tally ? tally.write(line, unit, quantity) : ({ quantity } as Partial<L>);
    if (present) lines.change(line.key, patch);
    else lines.add({ ...line, ...patch });
    return line;
  }

  function add(product: P, isScanned: boolean, hasTypedOn = false): void {
    const unit = unitNamed(product, product.matched_unit).name;
    const quantity = quantityOf(product, unit);
    // Looking a product up by name is not counting one.
    const { key } = put(product, unit, tally && !isScanned ? quantity : plus(quantity, 1));
    // After a scan the box keeps the focus, ready for the next one.
    lines.goTo({ key, field: isScanned || hasTypedOn ? undefined : 'quantity' });
  }

  function order(product: P, unit: string, quantity: number | null): void {
    const present = lineFor(product, unit);
    if (tally || (quantity !== null && quantity !== 0)) put(product, unit, quantity);
    else if (present) lines.remove(present.key);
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
          quantityOf={quantityOf}
          onChange={order}
          onClose={() => setBrowsing(false)}
        />
      )}
    </Box>
  );
}
