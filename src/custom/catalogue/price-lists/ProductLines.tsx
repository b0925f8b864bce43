import Add from '@mui/icons-material/Add';
import { Box, TableBody, TableCell, TableRow, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../../domain/money';
import { convertedPrice } from '../../../../domain/shared-prices';
import { useAccess } from '../../../providers/access';
import { DialogButton } from '../../../ui/DialogButton';
import { MoneyBox } from '../../../ui/inputs/NumberBox';
import { useStoreOf } from '../../../ui/shownStore';
import { stockText } from '../../../ui/StockQuantity';
import { useIsPhone } from '../../../ui/useIsPhone';
import { BreakDialog } from './BreakDialog';
import type { PriceList } from './cells';
import { linesOf, useEdits, type Line, type Product } from './edits';

/** The figures that stand before a price, where the user may see them and has not turned them off. */
export interface Figure {
  name: 'unit_cost' | 'list_price';
  label: string;
}

interface ProductLinesProps {
  list: PriceList;
  product: Product;
  figures: Figure[];
}

function Margin({ list, product, line }: { list: PriceList; product: Product; line: Line }): ReactNode {
  // A company pays its VAT on, and a household keeps all that it charges.
  const basis = { from: list.prices_include_vat === 1, to: !useStoreOf(list.store_id)?.is_company };
  const revenue = convertedPrice(line.charged, product.vat, basis);
  const cost = line.of.unit_cost ?? 0;
  if (cost === 0) return '–';
  return (
    <Box
      component="span"
      title={formatMoney(revenue - cost)}
      sx={revenue < cost ? { color: 'error.main', fontWeight: 650 } : undefined}
    >
      {revenue > 0 ? `${((100 * (revenue - cost)) / revenue).toFixed(1)}%` : formatMoney(-cost)}
    </Box>
  );
}

export function ProductLines({ list, product, figures }: ProductLinesProps): ReactNode {
  const translate = useTranslate();
  const isPhone = useIsPhone();
  const canEdit = useAccess().can('product-update');
  const [edits, setPrice] = useEdits(product);
  const lines = linesOf(list, product, edits);
  const hasCosts = figures.some(({ name }) => name === 'unit_cost');

  const heading = (
    <TableCell
      component="th"
      scope="rowgroup"
      {...(isPhone ? { colSpan: 3 } : { rowSpan: lines.length })}
      sx={{ verticalAlign: 'top' }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, minHeight: 30 }}>
        <Box sx={{ flexGrow: 1, overflowWrap: 'anywhere' }}>
          <b>{product.name}</b>{' '}
          <Typography variant="caption" color="textSecondary" sx={{ display: 'inline-block' }}>
            {product.code}
          </Typography>
        </Box>
        {canEdit && (
          <DialogButton compact label={translate('price_grid.add_break')} icon={<Add />}>
            {(onClose) => <BreakDialog {...{ product, onClose }} onAdd={setPrice} />}
          </DialogButton>
        )}
      </Box>
    </TableCell>
  );

  function row(line: Line, index: number): ReactNode {
    const { unit, min_quantity, of, price } = line;
    const quantity = stockText(min_quantity, {
      unit: product.unit,
      alt_units: unit === product.unit ? [] : [of],
    });
    const name = min_quantity > 0 ? translate('price_grid.from', { unit, quantity }) : unit;
    const isBad = price === 'unreadable' || Number(price) < 0;
    return (
      <TableRow key={`${unit} ${min_quantity}`}>
        {!isPhone && index === 0 && heading}
        <TableCell>
          {name}
          {isPhone &&
            min_quantity === 0 &&
            figures.map(({ name: figure, label }) => (
              <Typography key={figure} variant="caption" color="textSecondary" component="div" noWrap>
                {label} {formatMoney(of[figure] ?? 0)}
              </Typography>
            ))}
        </TableCell>
        {!isPhone &&
          figures.map(({ name: figure }) => (
            <TableCell key={figure} align="right">
              {formatMoney(of[figure] ?? 0)}
            </TableCell>
          ))}
        <TableCell align="right">
          <MoneyBox
            ariaLabel={`${product.name}: ${name}`}
            readOnly={!canEdit}
            placeholder={formatMoney(line.charged)}
            error={isBad ? translate('resources.assignments.bad_price') : undefined}
            value={price === 'unreadable' ? NaN : price}
            onChange={(typed) => setPrice(line, Number.isNaN(typed) ? 'unreadable' : typed)}
            onKeyDown={({ key }) => key === 'Escape' && setPrice(line)}
            sx={{
              width: isPhone ? 116 : 132,
              '& input': {
                py: isPhone ? 1 : 0.625,
                fontWeight: price === null ? 400 : 600,
                scrollMargin: 96,
              },
              '& fieldset': line.isEdited ? { borderColor: 'warning.main', borderWidth: 2 } : {},
            }}
          />
        </TableCell>
        {hasCosts && (
          <TableCell align="right">
            <Margin {...{ list, product, line }} />
          </TableCell>
        )}
      </TableRow>
    );
  }

  return (
    <TableBody sx={{ borderBottom: 1, borderColor: 'divider', '& td, & th': { border: 0, py: 0.375 } }}>
      {isPhone && <TableRow>{heading}</TableRow>}
      {lines.map(row)}
    </TableBody>
  );
}
