import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { discountPercent, priceAtDiscount } from '../../../domain/money';
import { useAccess } from '../../providers/access';
import { MoneyBox, QuantityBox } from '../../ui/inputs/NumberBox';
import { hasPrice, usePrice, type Product } from './priceForm';

const LABELS = 'resources.assignments.fields';

function sizeOf(width: number): object {
  return { width, '& input': { py: 0.625 } };
}

export function PriceCell({ product }: { product: Product }): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const [entry, setPrice] = usePrice(product);
  return (
    <MoneyBox
      ariaLabel={`${translate(`${LABELS}.assigned_price`)}: ${product.name}`}
      readOnly={!can('product-update')}
      error={hasPrice(entry) ? undefined : translate('resources.assignments.bad_price')}
      value={entry.price}
      onChange={setPrice}
      sx={sizeOf(128)}
    />
  );
}

/** The percent below the market price. The price is the truth, so a typed percent only sets it. */
export function DiscountCell({ product, marketPrice }: { product: Product; marketPrice: number }): ReactNode {
  const translate = useTranslate();
  const { can } = useAccess();
  const [entry, setPrice] = usePrice(product);
  const [typed, setTyped] = useState<number | null>();
  const derived = hasPrice(entry) ? Math.round(discountPercent(marketPrice, entry.price) * 10) / 10 : null;
  return (
    <QuantityBox
      ariaLabel={`${translate(`${LABELS}.discount`)}: ${product.name}`}
      readOnly={!can('product-update')}
      end="%"
      value={typed === undefined ? derived : typed}
      onChange={(percent) => {
        setTyped(percent);
        setPrice(percent !== null && percent <= 100 ? priceAtDiscount(marketPrice, percent) : null);
      }}
      onBlur={() => setTyped(undefined)}
      sx={sizeOf(96)}
    />
  );
}
