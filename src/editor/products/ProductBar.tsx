import ListAltOutlined from '@mui/icons-material/ListAltOutlined';
import { Alert, Box, Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { formatQuantity } from '../../../domain/quantity';
import { useCodeCheck } from '../../ui/keyboard/doubtfulScans';
import { takeScans, useScans } from '../../ui/keyboard/waitingScans';
import { useCartLines } from './useCartLines';
import { CameraButton } from '../scanning/CameraButton';
import { NewProductOffer } from '../scanning/NewProductOffer';
import { isQuantity, plus, unitNamed } from '../lines/line';
import type { Line, LineLayout, Product, ProductUnit } from '../lineTypes';
import type { Lines } from '../lines/useLines';
import type { DocumentValues } from '../types';
import { exactMatches } from './exactMatches';
import { placingOf } from './placing';
import { ProductBox } from './ProductBox';
import { focusProductBox } from './productBoxFocus';
import { ProductSummary } from './ProductSummary';
import { ProductTable } from './ProductTable';
import { preselectedUnit, type ProductSource } from './source';
import { useProductSearch } from './useProductSearch';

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

const BUTTON = { gap: 1, minWidth: 44, px: 1.25, height: { xs: 40, sm: 37 } };

const isEmptied = ({ quantity }: Line): boolean => quantity === null || quantity === 0;

/** The ways to add a product: the box, a scanner or the camera, a cart, and the table of all products. */
export function ProductBar<L extends Line, P extends Product>(props: ProductBarProps<L, P>): ReactNode {
  const { lines, source, layout, isTouch } = props;
  const translate = useTranslate();
  const { getValues } = useFormContext<DocumentValues>();
  const [isBrowsing, setBrowsing] = useState(false);

  const { tally } = source;
  const placing = placingOf(lines, source, layout);
  const { lineFor, quantityOf, put } = placing;
  const search = useProductSearch({ source, enqueue: lines.enqueue, onPick: add });
  const { scan, forgetMiss, unknownBarcode, failure } = search;
  const latest = lines.all.find(({ key }) => key === lines.spot?.key);
  useScans(() => {
    takeScans().forEach(scan);
    focusProductBox();
  });
  useCodeCheck(async (code) => (await exactMatches(source, code)).length > 0);
  useCartLines(lines, source, placing);

  function scanAfresh(code: string): void {
    forgetMiss();
    scan(code);
  }

  function unitOf(product: P, isScanned: boolean): ProductUnit {
    return isScanned ? unitNamed(product, product.matched_unit) : preselectedUnit(source, product);
  }

  function add(product: P, isScanned: boolean, hasTypedOn = false): void {
    const unit = unitOf(product, isScanned).name;
    const quantity = quantityOf(product, unit);
    // Looking a product up by name is not counting one.
    const { key } = put(product, unit, tally && !isScanned ? quantity : plus(quantity, 1));
    // After a scan the box keeps the focus, ready for the next one.
    const isTyping = !isScanned && !hasTypedOn;
    lines.setTopUp(!tally && isQuantity(quantity) ? { key, isTyping, had: quantity } : null);
    lines.goTo({ key, field: isTyping ? 'quantity' : undefined });
  }

  function order(product: P, unit: string, quantity: number | null): void {
    if (tally || quantity !== null || lineFor(product, unit)) put(product, unit, quantity);
  }

  /** A line that is emptied in the table lasts until now, so that retyping its quantity keeps its price. */
  function dropEmptied(): void {
    if (!tally)
      lines.remove(
        ...lines
          .latest()
          .filter(isEmptied)
          .map(({ key }) => key),
      );
  }

  function changeUnit(product: P, from: string, to: string): void {
    const emptied = lineFor(product, to);
    if (emptied) lines.remove(emptied.key);
    placing.changeUnit(product, from, to);
  }

  function leave(): void {
    const key = lines.spot?.key ?? lines.all.at(-1)?.key;
    if (key) lines.goTo({ key, field: 'quantity' });
  }

  return (
    <>
      <Box sx={BAR}>
        <ProductBox search={search} error={lines.error} autoFocus={!isTouch} onLeave={leave}>
          {(product) => <ProductSummary {...{ product, source }} unit={unitOf(product, search.isExact)} />}
        </ProductBox>
        <CameraButton onCode={scanAfresh} sx={BUTTON}>
          {(failure ?? latest) && (
            <Alert severity={failure ? 'error' : 'success'} sx={{ overflowWrap: 'anywhere' }}>
              {failure ?? `${latest?.name}: ${formatQuantity(latest?.quantity || 0)} ${latest?.unit}`}
            </Alert>
          )}
        </CameraButton>
        <Button
          variant="outlined"
          aria-label={translate('lines.catalogue')}
          aria-haspopup="dialog"
          onClick={() => {
            lines.setTopUp(null);
            setBrowsing(true);
          }}
          sx={BUTTON}
        >
          <ListAltOutlined fontSize="small" />
          <Box component="span" sx={{ display: { xs: 'none', sm: 'inline' } }}>
            {translate('lines.catalogue')}
          </Box>
        </Button>
        {isBrowsing && (
          <ProductTable
            {...{ source, isTouch }}
            count={lines.all.filter((line) => tally || !isEmptied(line)).length}
            quantityOf={quantityOf}
            onChange={order}
            onUnitChange={tally ? undefined : changeUnit}
            onClose={() => {
              dropEmptied();
              setBrowsing(false);
            }}
          />
        )}
      </Box>
      {unknownBarcode && (
        <NewProductOffer
          storeId={getValues('store_id')}
          barcode={unknownBarcode}
          onSaved={() => scanAfresh(unknownBarcode)}
        />
      )}
    </>
  );
}
