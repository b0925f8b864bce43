import { z } from 'zod';
import { sumBy } from '../../../../domain/arithmetic';
import { byId, distinct } from '../../../../domain/collections';
import { formatMoney } from '../../../../domain/money';
import { defaultPrice } from '../../../../domain/pricing';
import {
  CART_TYPES,
  cartLink,
  LABEL_LAYOUTS,
  LABEL_SYMBOLS,
  MAX_LABELS,
  unitCode,
} from '../../../../domain/printing';
import { formatQuantity, fromMilli, ONE } from '../../../../domain/quantity';
import { uniqueKey } from '../../../../domain/text';
import { chunked } from '../../../db/rows';
import { demand } from '../../../http/access';
import type { Context } from '../../../http/context';
import { Id, listOf, optionalText } from '../../../http/fields';
import { addressForLabels } from '../../../http/public-address';
import { giveWay } from '../../../http/right-of-way';
import type { Route } from '../../../http/route';
import { found, invalid, required } from '../../../messages/refusals';
import type { Label } from '../../../print/paper';
import { HTML, PDF, printRoute } from '../../../papers';
import { receiptType } from '../../buying';
import { presentProducts, scannedUnit, selectProducts } from '../../catalogue';

const LABELS_AT_ONCE = 50;

const Wanted = z.object({
  product_id: Id,
  unit: optionalText(),
  copies: z.int().min(1).max(MAX_LABELS).optional(),
});

const LabelPrinting = z
  .object({
    products: listOf(Wanted).optional(),
    receipt_id: Id.optional().meta({
      description: "Instead of `products`: a label for each unit of a stock-in's lines",
    }),
    layout: z.enum(LABEL_LAYOUTS).optional(),
    symbol: z.enum(LABEL_SYMBOLS).optional(),
    qrType: z.enum(CART_TYPES).optional().meta({ description: 'The cart that the QR code adds to' }),
  })
  .meta({ id: 'LabelPrinting' });
type LabelPrinting = z.output<typeof LabelPrinting>;

async function wantedLabels(
  context: Context,
  { products, receipt_id }: LabelPrinting,
): Promise<z.output<typeof Wanted>[]> {
  if (receipt_id === undefined) return required('products', products);
  demand(context.actor, 'inventory-list');
  const { receipt_detail } = await receiptType.records.load(context, receipt_id);
  return receipt_detail.map(({ product_id, unit, factor, quantity }) => ({
    product_id,
    unit: factor === ONE ? null : unit,
    copies: Math.ceil(fromMilli(quantity)),
  }));
}

/** `first` is the place of these among all that were asked for. */
async function labelsOf(
  context: Context,
  wanted: z.output<typeof Wanted>[],
  { first, origin, qrType }: { first: number; origin: string | null } & Pick<LabelPrinting, 'qrType'>,
): Promise<Label[]> {
  const stored = await selectProducts(context)
    .where(
      'p.id',
      'in',
      wanted.map(({ product_id }) => product_id),
    )
    .execute();
  const products = byId(stored.length > 0 ? await presentProducts(context, stored) : []);
  const units = await context.db
    .selectFrom('units')
    .select(['id', 'store_id', 'name'])
    .where('store_id', 'in', [0, ...distinct(stored.map(({ store_id }) => store_id))])
    .execute();
  const unitIds = new Map(units.map(({ id, store_id, name }) => [`${store_id} ${name}`, id]));

  return wanted.map(({ product_id, unit: unitName, copies = 1 }, index) => {
    const product = products.get(product_id);
    if (!product) throw invalid(`products.${first + index}.product_id`, 'unknown_choice');
    const own = [
      { name: product.unit, factor: ONE, price: null, barcode: product.barcode },
      ...product.alt_units,
    ];
    const unit = own.find(({ name }) => uniqueKey(name) === uniqueKey(unitName ?? name));
    if (!unit)
      throw invalid(`products.${first + index}.unit`, 'unknown_unit', {
        product: product.name,
        unit: unitName ?? '',
      });
    const price = defaultPrice({ price: product.price, factor: unit.factor, unitPrice: unit.price });
    const isMeantByCode = unit.name === (scannedUnit(product, product.code) ?? product.unit);
    const unitId = found(unitIds.get(`${product.store_id} ${unit.name}`));
    return {
      name: product.name,
      code: product.code,
      price: `${formatMoney(price)} đ/${unit.name.toLowerCase()}`,
      link: cartLink(
        origin,
        product.id,
        qrType,
        unit === own[0] && !product.code_unit ? undefined : unit.name,
      ),
      barcode: unit.barcode ?? (isMeantByCode ? product.code : (unitCode(product.id, unitId) ?? '')),
      copies,
    };
  });
}

function labelRoute(path: string, name: string, output: 'pdf' | 'html'): Route {
  const spec = {
    path,
    name,
    summary: `Product labels as ${output.toUpperCase()}`,
    permission: ['product-list', 'inventory-list'],
    body: LabelPrinting,
    response: output === 'pdf' ? PDF : HTML,
  } as const;
  return printRoute(spec, async (context, call) => {
    const { layout = 'a4_24', symbol = 'qr', qrType } = call.body;
    const wanted = await wantedLabels(context, call.body);
    if (sumBy(wanted, ({ copies = 1 }) => copies) > MAX_LABELS)
      throw invalid('products', 'max_labels', { max: formatQuantity(MAX_LABELS) });
    const origin = await addressForLabels(call.services, call.request);
    const labels: Label[] = [];
    for (const batch of chunked(wanted, LABELS_AT_ONCE)) {
      if (wanted.length > LABELS_AT_ONCE) await giveWay(call.reply);
      context.meter?.signal.throwIfAborted();
      labels.push(...(await labelsOf(context, batch, { first: labels.length, origin, qrType })));
    }
    return { kind: 'labels', layout, symbol, output, labels };
  });
}

export const labelRoutes: Route[] = [
  labelRoute('/export-qr-code', 'printLabels', 'pdf'),
  labelRoute('/export-qr-code-html', 'printLabelsAsHtml', 'html'),
  labelRoute('/export-qr-html', 'printLabelsAsHtmlPage', 'html'),
];
