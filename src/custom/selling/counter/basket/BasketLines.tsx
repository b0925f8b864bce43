import Close from '@mui/icons-material/Close';
import QrCodeScanner from '@mui/icons-material/QrCodeScanner';
import { Box, Typography } from '@mui/material';
import { memo, useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../../../domain/money';
import type { Device } from '../../../../device';
import { CellSelect } from '../../../../editor/lines/CellSelect';
import { unitNamed, unitsOf } from '../../../../editor/lines/line';
import { QuantityStepper } from '../../../../editor/lines/QuantityStepper';
import { subTotalOf } from '../../../../editor/pricing/pricedLine';
import { focusProductBox } from '../../../../editor/products/productBoxFocus';
import { KEYS } from '../../../../editor/shortcuts';
import { IconAction } from '../../../../ui/IconAction';
import { MoneyBox } from '../../../../ui/inputs/NumberBox';
import { undoIfScanned } from '../../../../ui/keyboard/scans';
import { EmptyState } from '../../../../ui/states';
import { orderLineOf } from '../../../catalogue/products/orderProducts';
import type { OrderLine } from '../../orders/orderType';
import { PriceNotes } from '../../orders/prices/PriceNotes';
import type { PricedBasket } from './pricedBasket';
import type { BasketKeeper } from './useBaskets';

const ROW = {
  display: 'grid',
  alignItems: 'center',
  gap: '4px 8px',
  px: 1.5,
  py: 1,
  borderBottom: 1,
  borderColor: 'divider',
  gridTemplate: '"name name total" "quantity unit price" / 140px minmax(0, 1fr) minmax(96px, auto)',
  '@container (min-width: 720px)': {
    gridTemplate: '"name quantity unit price total" / minmax(0, 1fr) 156px 96px 108px minmax(140px, auto)',
  },
  '&[data-latest=true]': { bgcolor: 'action.selected' },
  '& .MuiInputBase-root': { height: 40 },
  '& input': { px: 0.75 },
  '&&&& select': { pl: 1, pr: 3 },
  '& select + svg': { right: 2 },
  '& [name=quantity]': { fontWeight: 600 },
};

export function focusQuantity(): void {
  const row = document.querySelector('[data-latest=true]') ?? document.querySelector('[data-line]');
  row?.querySelector<HTMLElement>('[name=quantity]')?.focus();
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, target, currentTarget: row, defaultPrevented } = event;
  if (defaultPrevented || !(target instanceof HTMLInputElement)) return;
  const next = { ArrowDown: row.nextElementSibling, ArrowUp: row.previousElementSibling }[key];
  if (next) {
    event.preventDefault();
    next.querySelector<HTMLElement>(`[name=${target.name}]`)?.focus();
  } else if (key === 'Enter' || key === 'ArrowUp') focusProductBox();
}

/** Flat, so that a scan draws only the row that it changes. */
interface RowProps extends Omit<OrderLine, 'key'> {
  lineKey: string;
  device: Device;
  keeper: BasketKeeper;
  isLatest: boolean;
  problem: string | undefined;
}

const Row = memo(function Row({ lineKey: key, device, keeper, isLatest, problem, ...rest }: RowProps) {
  const line = { ...rest, key };
  const { name, unit, quantity, unit_price } = line;
  const translate = useTranslate();
  const row = useRef<HTMLElement>(null);
  const product = device.product(line.product_id);
  const units = product ? unitsOf(product) : [];
  const change = (patch: Partial<OrderLine>): void => keeper.editLine(key, patch);
  const labelOf = (column: string): string => `${translate(`lines.columns.${column}`)}: ${name}`;
  const amount = subTotalOf(line);
  useEffect(() => {
    if (isLatest && row.current?.previousElementSibling) row.current.scrollIntoView({ block: 'nearest' });
    else if (isLatest) row.current?.parentElement?.parentElement?.scrollTo({ top: 0 });
  }, [isLatest, quantity]);

  return (
    <Box ref={row} component="li" data-line data-latest={isLatest} onKeyDown={onKeyDown} sx={ROW}>
      <Box sx={{ gridArea: 'name', overflowWrap: 'anywhere' }}>
        <Typography sx={{ fontSize: '0.9375rem', fontWeight: 600, lineHeight: 1.3 }}>{name}</Typography>
        <Typography
          variant="body2"
          color="textSecondary"
          sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 1.5 }}
        >
          <PriceNotes {...{ line, change }} />
        </Typography>
        {problem && (
          <Typography role="alert" variant="body2" color="error">
            {translate(problem, { _: problem })}
          </Typography>
        )}
      </Box>
      <Box sx={{ gridArea: 'quantity' }}>
        <QuantityStepper
          name="quantity"
          ariaLabel={labelOf('quantity')}
          unit={unit}
          value={quantity}
          onChange={(next) => change({ quantity: next })}
        />
      </Box>
      <Box sx={{ gridArea: 'unit' }}>
        {product && units.length > 1 ? (
          <CellSelect
            ariaLabel={labelOf('unit')}
            value={unit}
            choices={units.map((each) => ({ value: each.name, label: each.name }))}
            onChange={(chosen) =>
              change({ ...orderLineOf(product, unitNamed(product, chosen)), key, quantity })
            }
          />
        ) : (
          <Typography color="textSecondary" noWrap sx={{ pl: 1 }}>
            {unit}
          </Typography>
        )}
      </Box>
      <MoneyBox
        name="unit_price"
        ariaLabel={labelOf('unit_price')}
        value={unit_price}
        onKeyDown={() => undoIfScanned(() => change({ price_source: line.price_source }))}
        onChange={(price) => change({ unit_price: price, price_source: 'typed' })}
        sx={{ gridArea: 'price', width: 0, minWidth: '100%' }}
      />
      <Box
        sx={{
          gridArea: 'total',
          display: 'flex',
          alignItems: 'center',
          justifyContent: 'end',
          gap: 0.25,
          mr: -1,
        }}
      >
        <Typography sx={{ fontSize: '1rem', fontWeight: 700, fontVariantNumeric: 'tabular-nums' }}>
          {amount === null ? '—' : formatMoney(amount)}
        </Typography>
        <IconAction
          label={translate('lines.remove', { name })}
          onClick={() => keeper.editLine(key, null)}
          sx={{ p: 1 }}
        >
          <Close fontSize="small" />
        </IconAction>
      </Box>
    </Box>
  );
});

interface BasketLinesProps {
  device: Device;
  keeper: BasketKeeper;
  priced: PricedBasket;
  isTouch: boolean;
  /** A locale key or a ready message. */
  problemsOf: (line: OrderLine) => string | undefined;
}

/** The newest line is on top, beside the box. */
export function BasketLines({ device, keeper, priced, isTouch, problemsOf }: BasketLinesProps): ReactNode {
  const translate = useTranslate();
  if (priced.lines.length === 0)
    return (
      <Box sx={{ display: 'grid', placeContent: 'center', minHeight: '100%' }}>
        <EmptyState
          icon={<QrCodeScanner />}
          title={translate('counter.empty')}
          hint={isTouch ? undefined : translate('counter.keys', KEYS)}
        />
      </Box>
    );
  return (
    <Box
      component="ul"
      aria-label={translate('lines.name')}
      sx={{ m: 0, p: 0, containerType: 'inline-size' }}
    >
      {priced.lines.toReversed().map((whole) => {
        const { key, ...line } = whole;
        const isLatest = key === priced.basket.latest;
        return (
          <Row
            key={key}
            lineKey={key}
            {...line}
            {...{ device, keeper, isLatest }}
            problem={problemsOf(whole)}
          />
        );
      })}
    </Box>
  );
}
