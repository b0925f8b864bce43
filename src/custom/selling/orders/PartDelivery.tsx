import { Box, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import type { Dong } from '../../../../domain/money';
import { formatQuantity } from '../../../../domain/quantity';
import { splitDiscount } from '../../../../domain/totals';
import { QuantityInput } from '../../../ui/form/inputs';
import { LinePager, pageOf } from '../../../editor/lines/LinePager';
import { sumOfLines, totalsOf } from '../../../editor/pricing/pricedLine';
import { productsById } from '../../../editor/products/source';
import { deliverable } from './deliverable';
import { orderProducts } from '../../catalogue/products/orderProducts';
import { orderLines, type Order } from './orderType';

export interface Delivered {
  id: number;
  quantity: number | null;
}

/** What the order comes to once it is cut down to these quantities, one for each of its lines. */
export function deliveredTotal(order: Order, delivered: Delivered[]): Dong {
  const lines = orderLines(order).map((line, index) => ({
    ...line,
    quantity: Math.min(delivered[index]?.quantity || 0, line.quantity ?? 0),
  }));
  const kept = sumOfLines(lines);
  const discount = splitDiscount(order.discount_amount, {
    former: order.sub_total,
    kept,
    rest: order.sub_total - kept,
  });
  return totalsOf(lines, {
    discount_amount: discount.kept,
    prices_include_vat: order.prices_include_vat === 1,
  }).total;
}

/** Lowers each quantity that the user has not changed to what the stock covers. */
function useQuantitiesInStock({ id, store_id, details }: Order): void {
  const { getValues, setValue } = useFormContext<{ details: Delivered[] }>();
  const { data: products } = useQuery({
    queryKey: ['stock to deliver', id],
    queryFn: () =>
      productsById(
        orderProducts({ store_id }),
        details.map((line) => line.product_id),
      ),
    gcTime: 0,
  });
  useEffect(() => {
    if (!products) return;
    for (const [index, covered] of deliverable(details, products).entries()) {
      const [name, ordered] = [`details.${index}.quantity` as const, details[index]?.quantity];
      if (covered !== ordered && getValues(name) === ordered) setValue(name, covered);
    }
  }, [products, details, getValues, setValue]);
}

/** The quantity to deliver now, for each line. */
export function PartDelivery({ order }: { order: Order }): ReactNode {
  const translate = useTranslate();
  const [wantedPage, setPage] = useState(1);
  const { page, first, shown } = pageOf(order.details, wantedPage);
  useQuantitiesInStock(order);
  return (
    <Stack spacing={1.25}>
      <Typography variant="body2" color="textSecondary">
        {translate('resources.orders.part_delivery_hint')}
      </Typography>
      {shown.map(({ id, inventory_name: name, quantity, unit }, index) => (
        <Box key={id} sx={{ display: 'grid', gridTemplateColumns: '1fr min(55%, 220px)', gap: 1.5 }}>
          <Typography sx={{ pt: 1, overflowWrap: 'anywhere' }}>{name}</Typography>
          <QuantityInput
            name={`details.${first + index}.quantity`}
            ariaLabel={translate('resources.orders.deliver_now', { name })}
            required
            unit={unit}
            max={quantity}
            end={`/ ${formatQuantity(quantity)} ${unit}`}
          />
        </Box>
      ))}
      <LinePager count={order.details.length} page={page} onChange={setPage} />
    </Stack>
  );
}
