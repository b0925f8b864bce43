import CardGiftcard from '@mui/icons-material/CardGiftcard';
import { Box, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link as RouterLink, useParams } from 'react-router-dom';
import { scale } from '../../../../domain/arithmetic';
import { formatMoney } from '../../../../domain/money';
import { toMilli, type Milli } from '../../../../domain/quantity';
import { useAccess } from '../../../providers/access';
import { IconAction } from '../../../ui/IconAction';
import { quantityColumn, unitColumn } from '../../../editor/lines/columns';
import { unitNamed } from '../../../editor/lines/line';
import type { LineColumn, LineLayout, LineProps, ProductUnit } from '../../../editor/lineTypes';
import { LastPrice } from '../../../editor/pricing/LastPrice';
import { discountColumn, priceColumn, subTotalColumn, vatColumn } from '../../../editor/pricing/priceColumns';
import { isPrice, type PricedLine } from '../../../editor/pricing/pricedLine';
import { StockOnHand } from '../../../editor/products/ProductSummary';
import { inUnits, saleableOf } from '../../../editor/products/stock';
import { usualPrice, type OrderProduct } from '../../catalogue/products/orderProducts';
import type { OrderLine } from './orderType';
import { PriceNotes } from './prices/PriceNotes';

type OrderLineProps = LineProps<OrderLine, OrderProduct>;

/** A price that the user sets is typed, and its percent stays measured from the one that was shown. */
function typing({ line, change }: Pick<OrderLineProps, 'line' | 'change'>): OrderLineProps['change'] {
  return (patch) => change({ ...patch, price_source: 'typed', reference_price: line.reference_price });
}

function typedIn({ Cell, ...column }: LineColumn<PricedLine>): LineColumn<OrderLine> {
  return { ...column, Cell: (props) => <Cell {...props} change={typing(props)} /> };
}

/** The new unit's own price, raised or lowered as far as the old unit's had been. */
function followUnit(line: OrderLine, product: OrderProduct, unit: ProductUnit): Partial<OrderLine> {
  const { unit_price, reference_price: former } = line;
  const [usual, usualBefore] = [
    usualPrice(product, unit),
    usualPrice(product, unitNamed(product, line.unit)),
  ];
  // Under a list, the new unit starts as far below the catalogue as the old one did.
  const reference =
    line.rule_price !== undefined && usualBefore > 0 ? scale(former, usual, usualBefore) : usual;
  const price = isPrice(unit_price) && former > 0 ? scale(unit_price, reference, former) : reference;
  return { unit_price: line.is_gift ? 0 : price, reference_price: reference };
}

function Warning({ children }: { children: string }): ReactNode {
  return (
    <Box component="span" sx={{ color: 'warning.main', fontWeight: 600 }}>
      {children}
    </Box>
  );
}

/** Starts a stock-in of all that the saved order is short of. */
function BuyShortages(): ReactNode {
  const translate = useTranslate();
  const { id } = useParams();
  const { can } = useAccess();
  return (
    id &&
    can('inventory-create') && (
      <Link component={RouterLink} to={`/warehouse/receipt/detail?order_id=${id}`} underline="always">
        {translate('resources.orders.buy_shortages')}
      </Link>
    )
  );
}

const MOST_STORES_NAMED = 3;

/** The other stores of the business that have most of it. */
function Elsewhere({ product }: { product: OrderProduct }): ReactNode {
  const translate = useTranslate();
  return product.stock_by_store
    ?.filter(({ store_id, quantity }) => store_id !== product.store_id && quantity > 0)
    .toSorted((a, b) => b.quantity - a.quantity)
    .slice(0, MOST_STORES_NAMED)
    .map(({ store_id, store_name: store, quantity }) => (
      <span key={store_id}>
        {translate('lines.elsewhere', { store, quantity: inUnits(toMilli(quantity), product) })}
      </span>
    ));
}

function Notes(props: OrderLineProps & { product: OrderProduct; asked: Milli }): ReactNode {
  const { line, product, asked, change } = props;
  const { drafted_quantity, price_of_agency, sales_product_by_sale: assigned } = product;
  const translate = useTranslate();
  const last = price_of_agency?.by_unit.find((sale) => sale.unit === line.unit);
  const short = asked - (saleableOf(product) ?? asked);
  const own = assigned && !line.is_gift ? usualPrice(product, unitNamed(product, line.unit)) : 0;
  const lowest = Math.min(own, line.rule_price ?? own);
  return (
    <>
      <StockOnHand product={product} />
      {drafted_quantity > 0 && (
        <span>
          {translate('resources.orders.drafted', { quantity: inUnits(toMilli(drafted_quantity), product) })}
        </span>
      )}
      {short > 0 && <Warning>{translate('lines.short', { quantity: inUnits(short, product) })}</Warning>}
      {short > 0 && <Elsewhere product={product} />}
      {short > 0 && <BuyShortages />}
      {isPrice(line.unit_price) && line.unit_price < lowest && (
        <Warning>{translate('resources.orders.lowest_price', { price: formatMoney(lowest) })}</Warning>
      )}
      {last && !line.is_gift && (
        <LastPrice line={line} change={typing(props)} last={{ ...last, price: last.sale_price }} />
      )}
      <PriceNotes {...{ line, change }} />
    </>
  );
}

const GIFT = { is_gift: true, unit_price: 0 };

function GiftToggle({ line, product, change }: OrderLineProps): ReactNode {
  const translate = useTranslate();
  const price = line.reference_price || (product ? usualPrice(product, unitNamed(product, line.unit)) : null);
  return (
    <IconAction
      label={translate('resources.orders.make_gift', { name: line.name })}
      aria-pressed={line.is_gift}
      color={line.is_gift ? 'warning' : 'default'}
      onClick={() =>
        change(
          line.is_gift
            ? { is_gift: false, unit_price: price, reference_price: price ?? 0, price_source: 'product' }
            : GIFT,
        )
      }
    >
      <CardGiftcard />
    </IconAction>
  );
}

const unit = unitColumn(followUnit);

function layoutOf(vat: (typeof vatColumn)[]): LineLayout<OrderLine, OrderProduct> {
  return {
    columns: [unit, quantityColumn, typedIn(priceColumn), typedIn(discountColumn), ...vat, subTotalColumn],
    Notes,
    Actions: GiftToggle,
    gift: GIFT,
    lots: 'sale',
    badgeOf: (line) => (line.is_gift ? 'fields.gift' : undefined),
  };
}

export const ORDER_LAYOUTS = { withVat: layoutOf([vatColumn]), withoutVat: layoutOf([]) };
