import { PROMOTION_KINDS, type PromotionKind } from '../../domain/price-rules';
import { audienceOf, offerOf } from '../custom/catalogue/promotions/cells';
import { bulkPaths, defineResource, hidden } from '../schema/define';
import { hasBranches } from '../schema/fieldRules';
import { choice, custom, day, money, percent, picker, search, text } from '../schema/fields';
import { ACTIVE_CHOICES, RULE_STATE_CHOICES } from '../ui/choices';
import { lazyNamed } from '../ui/lazyNamed';

const KINDS = PROMOTION_KINDS.map((kind) => ({ value: kind, label: `fields.promotion_${kind}` }));

const inputs = () => import('../custom/catalogue/promotions/inputs');
const Counted = lazyNamed(inputs, 'CountedInput');
const Audience = lazyNamed(inputs, 'AudienceInput');

const of = (...kinds: PromotionKind[]) => ({
  shownWhen: ({ kind }: Record<string, unknown>) => kinds.includes(kind as PromotionKind),
});

export const promotions = defineResource({
  name: 'promotions',
  area: 'product',
  api: bulkPaths('/promotions'),
  fields: {
    name: text({ required: true }),
    status: choice(ACTIVE_CHOICES, { defaultValue: 1 }),
    state: choice(RULE_STATE_CHOICES, { label: 'fields.status' }),
    starts_on: day(),
    ends_on: day(),
    kind: choice(KINDS, { defaultValue: 'gift', toggles: true, wide: true }),
    product_ids: custom(lazyNamed(inputs, 'ProductsInput'), {
      ...of('gift', 'percent'),
      defaultValue: [],
      wide: true,
    }),
    per_quantity: custom(Counted, of('gift')),
    gift_product_id: picker('/common/get-product-options', { ...of('gift'), required: true }),
    gift_quantity: custom(Counted, of('gift')),
    min_quantity: custom(Counted, of('percent')),
    min_amount: money(of('order')),
    amount: money({ ...of('order'), hint: 'resources.promotions.amount_hint' }),
    percent: percent({
      ...of('percent', 'order'),
      validate: (value, { kind }) => (kind === 'percent' && !value ? 'validation.required' : undefined),
    }),
    // The reading names the fault, if there is one.
    is_orphaned: custom(lazyNamed(inputs, 'ReadBack'), {
      readOnly: true,
      wide: true,
      label: 'fields.promotion',
    }),
    store_ids: custom(Audience, { defaultValue: [], wide: true, visible: (access) => hasBranches(access) }),
    price_list_ids: custom(Audience, { defaultValue: [], feature: 'price_lists' }),
    agency_ids: custom(Audience, { defaultValue: [] }),
  },
  lists: [
    {
      path: '/promotions',
      feature: 'promotions',
      menu: { group: 'products', order: 35 },
      columns: [
        { field: 'name', maxWidth: 220 },
        { name: 'offer', render: offerOf },
        { field: 'state', sortBy: false },
        'starts_on',
        'ends_on',
        { name: 'audience', maxWidth: 180, render: audienceOf },
        hidden('kind'),
      ],
      tabs: 'state',
      filters: {
        name: search(),
        state: choice(RULE_STATE_CHOICES, { label: 'fields.status' }),
        kind: choice(KINDS),
      },
      RowActions: lazyNamed(() => import('../custom/catalogue/promotions/ReportLink'), 'ReportLink'),
      editor: {
        path: '/promotions/detail/:id?',
        history: 'promotion',
        sections: [
          { fields: ['name', 'status', 'starts_on', 'ends_on'] },
          {
            title: 'resources.promotions.fields.offer',
            fields: [
              'kind',
              'product_ids',
              'per_quantity',
              'gift_product_id',
              'gift_quantity',
              'min_quantity',
              'min_amount',
              'amount',
              'percent',
              'is_orphaned',
            ],
          },
          {
            title: 'resources.promotions.fields.audience',
            fields: ['price_list_ids', 'agency_ids', 'store_ids'],
          },
        ],
      },
    },
  ],
});
