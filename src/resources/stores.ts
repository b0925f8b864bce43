import { businessOf } from '../custom/access/stores/BusinessLink';
import { defineResource, hidden, restPaths } from '../schema/define';
import { isAdmin } from '../schema/fieldRules';
import {
  choice,
  custom,
  day,
  email,
  flag,
  image,
  instant,
  password,
  phone,
  quantity,
  search,
  taxCode,
  text,
} from '../schema/fields';
import { BUSINESS_KIND_CHOICES, STORE_KIND_CHOICES, VAT_CHOICES } from '../ui/choices';
import type { Choice } from '../ui/inputs/types';
import { lazyNamed } from '../ui/lazyNamed';

const STATUS_CHOICES: Choice[] = [
  { value: 1, label: 'choices.active', tone: 'success' },
  { value: 0, label: 'fields.locked', tone: 'error' },
];

const certificateTime = custom(lazyNamed(() => import('../ui/form/ClockTimeInput'), 'ClockTimeInput'));

const FORM = {
  size: 'large',
  history: 'store',
  sections: [
    {
      title: 'resources.stores.details',
      fields: [
        'name',
        'business_name',
        'is_company',
        'supplier_tax_code',
        'email',
        'phone',
        'address',
        'default_vat',
        'prices_include_vat',
        'books_locked_until',
        'expired_at',
        'logo',
        'status',
        'form_circular',
        'contract_url',
      ],
    },
    {
      title: 'resources.stores.bank',
      fields: ['bank_bin', 'bank_branch', 'bank_account_number', 'bank_account_name'],
    },
    {
      title: 'resources.stores.other_bank',
      fields: ['bank_name', 'bank_qr'],
      shownWhen: ({ bank_bin }: { bank_bin?: unknown }) => !bank_bin,
    },
    {
      title: 'resources.stores.invoicing',
      feature: 'e_invoices',
      fields: [
        'invoice_username',
        'invoice_password',
        'template_code',
        'invoice_series',
        'invoice_min_num',
        'cur_published_inv',
        'es_token_registed_at',
        'es_token_expired_at',
        'es_hsm_token_registed_at',
        'es_hsm_token_expired_at',
        'tax_sv_registed_at',
        'tax_sv_expired_at',
      ],
    },
  ],
} as const;

const [DETAILS, ...OTHERS] = FORM.sections;

export const stores = defineResource({
  name: 'stores',
  area: 'store',
  api: { ...restPaths('/stores'), deletion: '/stores/{id}/deletion', multipart: true },
  fields: {
    name: text({ required: true }),
    business_kind: choice(BUSINESS_KIND_CHOICES, {
      required: true,
      wide: true,
      hint: 'resources.businesses.preset_hint',
      defaultValue: 'distributor',
    }),
    business_name: text({ required: true }),
    is_company: choice(STORE_KIND_CHOICES, { required: true, defaultValue: 1 }),
    supplier_tax_code: taxCode({ required: true }),
    email: email({ required: true }),
    phone: phone({ required: true }),
    address: text({ required: true, wide: true }),
    default_vat: choice(VAT_CHOICES, { defaultValue: 0, hint: 'resources.stores.vat_hint' }),
    prices_include_vat: flag(),
    price_list_id: custom(
      lazyNamed(() => import('../custom/catalogue/price-lists/StoreListInput'), 'StoreListInput'),
    ),
    books_locked_until: day({ hint: 'resources.stores.lock_hint' }),
    logo: image(),
    status: choice(STATUS_CHOICES, {
      defaultValue: 1,
      visible: isAdmin,
      hint: 'resources.stores.terms_hint',
    }),
    expired_at: day({ hint: 'resources.stores.expiry_hint', lockedWhen: (_, access) => !access.isAdmin }),
    contract_url: text({ wide: true, maxLength: 2_000, visible: isAdmin }),
    form_circular: text({ wide: true, hint: 'resources.stores.circular_hint' }),
    bank_bin: custom(lazyNamed(() => import('../custom/access/stores/BankInput'), 'BankInput')),
    bank_qr: image(),
    invoice_username: text({ hint: 'resources.stores.invoice_hint' }),
    invoice_password: password({ minLength: 1, maxLength: 255, hint: 'resources.stores.password_hint' }),
    invoice_min_num: quantity(),
    cur_published_inv: custom(
      lazyNamed(() => import('../custom/tax/invoices/usage/StoreInvoicing'), 'StoreInvoicing'),
      { readOnly: true, wide: true },
    ),
    es_token_registed_at: certificateTime,
    es_token_expired_at: certificateTime,
    es_hsm_token_registed_at: certificateTime,
    es_hsm_token_expired_at: certificateTime,
    tax_sv_registed_at: certificateTime,
    tax_sv_expired_at: certificateTime,
    created_at: instant(),
  },
  lists: [
    {
      path: '/stores',
      gated: true,
      menu: { group: 'settings', order: 20 },
      storeFilter: false,
      canCreate: isAdmin,
      isRowDeletable: (_, access) => access.isAdmin,
      RowActions: lazyNamed(() => import('../custom/access/stores/ExportStoreButton'), 'ExportStoreRow'),
      columns: [
        { field: 'logo', sortBy: false },
        'name',
        { name: 'business', render: businessOf, visible: isAdmin },
        hidden('business_name'),
        hidden('supplier_tax_code'),
        'phone',
        hidden('email'),
        'address',
        'status',
        'expired_at',
        hidden('created_at'),
      ],
      tabs: 'status',
      filters: {
        name: search({ visible: isAdmin }),
        phone: search({ visible: isAdmin }),
        status: choice(STATUS_CHOICES, { defaultValue: 1, visible: isAdmin }),
      },
      create: { ...FORM, sections: [{ fields: ['business_kind'] }, ...FORM.sections] },
      edit: {
        ...FORM,
        sections: [DETAILS, { feature: 'price_lists', fields: ['price_list_id'] }, ...OTHERS],
      },
    },
  ],
});
