import { TAX_ACTIVITIES } from '../../domain/tax-rules';
import {
  assignedPricesOf,
  canMakeOf,
  codeOf,
  nameOf,
  partsOf,
  pictureOf,
  priceOf,
  stockOf,
  storeOf,
} from '../custom/catalogue/products/cells';
import { bulkPaths, defineResource, hidden } from '../schema/define';
import { hasBranches, hasHousehold, hasSeveralBusinesses } from '../schema/fieldRules';
import {
  choice,
  custom,
  flag,
  image,
  instant,
  money,
  named,
  note,
  quantity,
  search,
  text,
} from '../schema/fields';
import { STORE_COLUMN } from '../schema/list/storeColumn';
import { STOCK_STATUS_CHOICES, VAT_CHOICES } from '../ui/choices';
import type { Choice } from '../ui/inputs/types';
import { lazyNamed } from '../ui/lazyNamed';

const listActions = () => import('../custom/catalogue/products/listActions');
const inputs = () => import('../custom/catalogue/products/inputs');

const SELLING_CHOICES: Choice[] = [
  { value: 1, label: 'choices.on_sale', tone: 'success' },
  { value: 0, label: 'choices.off_sale', tone: 'secondary' },
];

const CATEGORIES = {
  category_id: named('/categories'),
  sub_cate_id: named('/categories', { under: 'category_id' }),
};

const FILTERS = { name: search({ label: 'resources.products.search' }), ...CATEGORIES };
const VAT_DUE = flag({ byLink: true, label: 'attention.reduced_vat_due' });

const OFFICE_LIST = {
  mergesBy: 'item_id' as const,
  PageActions: lazyNamed(listActions, 'PageActions'),
  BulkActions: lazyNamed(listActions, 'BulkActions'),
  RowActions: lazyNamed(listActions, 'RowActions'),
  activity: { load: () => import('../custom/reports/activity/product') },
};

const PICTURE = { field: 'image_path', sortBy: false, render: pictureOf } as const;
const IDENTITY = [PICTURE, { field: 'name', render: nameOf }, { field: 'code', render: codeOf }] as const;
const STATUS = hidden('status');
const PRICE = { field: 'price', render: priceOf } as const;
const STORE = { ...STORE_COLUMN, visible: hasSeveralBusinesses, render: storeOf };
const STOCK = { field: 'stock_quantity', render: stockOf } as const;

const FORM = {
  history: 'product',
  sharedNote: 'resources.products.shared_note',
} as const;

const PRICES = {
  title: 'resources.products.prices',
  fields: ['price', 'vat', 'market_price', 'cost_price', 'has_own_price'],
} as const;
const COMPONENTS = { title: 'resources.products.fields.components', fields: ['components'] } as const;
const DESCRIPTION = {
  title: 'resources.products.more',
  fields: [
    'category_id',
    'sub_cate_id',
    'brand_id',
    'quarranty_id',
    'tax_activity',
    'status',
    'is_company',
    'description',
    'image_path',
  ],
} as const;

const COMBO_FORM = {
  ...FORM,
  fixed: { kind: 'combo' },
  sections: [
    { title: 'resources.products.basic', fields: ['name', 'unit', 'code', 'barcode'] },
    COMPONENTS,
    { ...PRICES, fields: ['price', 'vat', 'market_price', 'has_own_price'] },
    DESCRIPTION,
  ],
} as const;

export const products = defineResource({
  name: 'products',
  area: 'product',
  api: { ...bulkPaths('/products'), image: '/products/{id}/image' },
  fields: {
    name: text({ required: true }),
    kind: custom(lazyNamed(inputs, 'KindInput'), { defaultValue: 'goods' }),
    code: text({ hint: 'resources.products.code_hint' }),
    unit: custom(lazyNamed(inputs, 'BaseUnitInput')),
    image_path: image(),
    description: note(),
    ...CATEGORIES,
    brand_id: named('/brands'),
    quarranty_id: custom(lazyNamed(inputs, 'WarrantyInput'), { feature: 'warranty' }),
    status: choice(SELLING_CHOICES, { defaultValue: 1 }),
    is_company: flag(),
    price: money({ required: true }),
    'sales_product_by_sale.price': money({ label: 'resources.products.fields.price' }),
    has_own_price: custom(lazyNamed(inputs, 'OwnPriceInput'), { wide: true, visible: hasBranches }),
    market_price: money(),
    cost_price: money({ hint: 'resources.products.cost_hint' }),
    vat: choice(VAT_CHOICES, { hint: 'resources.products.vat_hint' }),
    tax_activity: choice(
      TAX_ACTIVITIES.map((value) => ({ value, label: `fields.activity_${value}` })),
      { hint: 'resources.products.activity_hint', feature: 'tax_books', visible: hasHousehold },
    ),
    alt_units: custom(lazyNamed(inputs, 'AltUnitsInput'), { wide: true, defaultValue: [] }),
    container_id: named('/containers', {
      feature: 'containers',
      label: 'containers.base_label',
      hint: 'containers.base_hint',
    }),
    sale_unit: custom(lazyNamed(inputs, 'PreferredUnitInput')),
    purchase_unit: custom(lazyNamed(inputs, 'PreferredUnitInput')),
    components: custom(lazyNamed(inputs, 'ComponentsInput'), { wide: true, defaultValue: [] }),
    min_stock: quantity({ hint: 'resources.products.stock_hint' }),
    max_stock: quantity(),
    tracks_lots: flag({ feature: 'lots', wide: true, hint: 'lots.tracking_hint' }),
    stock_quantity: quantity(),
    stock_value: money(),
    can_make: quantity(),
    created_at: instant(),
  },
  lists: [
    {
      ...OFFICE_LIST,
      path: '/products/simple',
      menu: { label: 'resources.products.simple', group: 'products', order: 10 },
      columns: [
        ...IDENTITY,
        hidden('barcode'),
        {
          field: 'category.name',
          sortBy: 'category',
          label: 'fields.category_id',
          hidden: true,
        },
        { field: 'brand.name', sortBy: 'brand', label: 'fields.brand_id', hidden: true },
        'unit',
        hidden('cost_price'),
        PRICE,
        hidden('market_price'),
        { field: 'vat', align: 'right' },
        STOCK,
        hidden('stock_value'),
        hidden('is_company'),
        STATUS,
        STORE,
        hidden('created_at'),
      ],
      fixed: { kind: 'simple' },
      tabs: 'status',
      filters: {
        ...FILTERS,
        brand_id: named('/brands'),
        vat: choice(VAT_CHOICES),
        vat_due: VAT_DUE,
        stock_status: choice(STOCK_STATUS_CHOICES),
        status: choice(SELLING_CHOICES),
      },
      editor: {
        ...FORM,
        path: '/products/detail/:id?',
        sections: [
          { title: 'resources.products.basic', fields: ['name', 'unit', 'code', 'barcode', 'kind'] },
          { ...COMPONENTS, shownWhen: ({ kind }) => kind === 'combo' },
          PRICES,
          {
            title: 'fields.alt_units',
            fields: ['alt_units', 'sale_unit', 'purchase_unit', 'container_id'],
          },
          {
            title: 'resources.products.stock_levels',
            fields: ['min_stock', 'max_stock', 'tracks_lots'],
            shownWhen: ({ kind }) => kind === 'goods',
          },
          DESCRIPTION,
        ],
      },
    },
    {
      ...OFFICE_LIST,
      path: '/products/combo',
      feature: 'combos',
      texts: 'resources.products.combo',
      menu: { group: 'products', order: 20 },
      columns: [
        ...IDENTITY,
        { field: 'components', sortBy: false, render: partsOf },
        PRICE,
        { field: 'vat', align: 'right' },
        { field: 'can_make', sortBy: false, render: canMakeOf },
        STATUS,
        STORE,
      ],
      fixed: { kind: 'combo' },
      tabs: 'status',
      filters: { ...FILTERS, vat: choice(VAT_CHOICES), vat_due: VAT_DUE, status: choice(SELLING_CHOICES) },
      create: { ...COMBO_FORM, path: '/products/combo/add' },
      edit: { ...COMBO_FORM, path: '/products/combo/view/:id?' },
    },
    {
      path: '/my-products',
      texts: 'resources.products.mine',
      audience: 'sales',
      menu: { group: 'products', order: 10 },
      columns: [
        PICTURE,
        'name',
        { field: 'category.name', sortBy: 'category', label: 'fields.category_id' },
        { field: 'sales_product_by_sale.price', sortBy: 'price', render: assignedPricesOf },
        'unit',
        STOCK,
        'is_company',
      ],
      fixed: { status: 1 },
      filters: { ...FILTERS, price_from: money(), price_to: money(), is_company: flag() },
    },
  ],
});
