import { randomUUID } from 'node:crypto';
import { addDays, addMonths, today } from '../../../domain/dates';
import { nextSerial, STORE } from '../accounts';
import { anyonesBill } from '../bills';
import { pngFile } from '../files';
import { tokenFor } from '../sepay';
import { statement } from '../statements';
import { accountFields, taxRuleFields } from './records';

// What the walk cannot work out from a route's name and schemas. It says when a new route needs an entry.

/** Stands for the id, or another field, of a record of this kind. */
export class Ref {
  constructor(
    readonly kind: string,
    readonly field = 'id',
  ) {}
}
const ref = (kind: string, field?: string) => new Ref(kind, field);

/** The kind of record that a field names, where `brand_id` naming a `Brand` is not the rule. A bare `id` or `ids` names the route's own kind. */
export const KIND_OF_FIELD: Record<string, string> = {
  store: 'Store',
  branch_of: 'Store',
  store_ids: 'Branch',
  to_store_id: 'Branch',
  role: 'Role',
  clone_id: 'Account',
  sales_id: 'SalesPerson',
  from_sales_id: 'SalesPerson',
  collector_id: 'SalesPerson',
  driver_id: 'SalesPerson',
  cashier_id: 'SalesPerson',
  agency: 'Agency',
  group_supplier_id: 'SupplierGroup',
  product_id: 'StockedProduct',
  order_by_ids: 'Product',
  label_id: 'Product',
  product_ids: 'Product',
  favourite_ids: 'Product',
  gift_product_id: 'Product',
  agency_ids: 'Agency',
  price_list_ids: 'PriceList',
  from_list_id: 'PriceList',
  declined_promotion_ids: 'Promotion',
  parent_id: 'Category',
  sub_cate_id: 'SubCategory',
  quarranty_id: 'WarrantyPeriod',
  order_id: 'ApprovedOrder',
  purchase_order_id: 'ApprovedPurchaseOrder',
  order_detail_id: 'SoldLine',
  source_id: 'ApprovedOrder',
  from_fund_id: 'Fund',
  to_fund_id: 'Fund',
  transfer_fund_id: 'BankAccount',
};

/** A valid value for each required field that is neither an id, a number nor one of a fixed set. */
export function plainValues(): Record<string, unknown> {
  return {
    ...accountFields(),
    name: `Tên ${nextSerial()}`,
    agency_code: 'MADAILY',
    unit: 'Lon',
    reason: 'Nhập nhầm',
    problem: 'Móp vỏ',
    note: 'Ghi chú',
    date: today(),
    image: pngFile(),
    business_name: 'Công ty TNHH Thử Nghiệm',
    supplier_tax_code: '1809990017',
    token: 'unknown',
    client_id: randomUUID(),
    task: randomUUID(),
  };
}

interface Sample {
  /** The kind of record in the path, where the operation id does not name it. */
  subject?: string;
  /** Sent besides the required fields, in the body or else the query. `field` is the id being tried. */
  send?(field?: string): object;
  /** Kinds that differ from `KIND_OF_FIELD`, by the field's path. */
  kinds?: Record<string, string>;
  /** Ids that make no difference to this caller: ignored, or refused whatever they are. */
  inert?: string[];
  /** Ids that choose what a write applies to, where an unknown one matches nothing. */
  filters?: string[];
}

const contact = () => ({ name: `Đối tác ${nextSerial()}`, phone: '0905550104', address: '5 Lê Lợi, Huế' });
const line = { product_id: ref('StockedProduct'), quantity: 1 };
const product = (field?: string) => ({
  ...(field === 'sub_cate_id' && { category_id: ref('Category') }),
  ...(field?.startsWith('components') && { kind: 'combo' }),
});
const receipt = (field?: string) => ({
  receipt_type: 0,
  supplier_id: ref('Supplier'),
  [field?.startsWith('receipt_detail') ? 'receipt_detail' : 'items']: [{ ...line, price: 50_000 }],
});
const party = (field?: string) => (field === 'supplier_id' ? {} : { agency_id: ref('Agency') });
const returned = (field?: string) =>
  field === 'agency_id' || field === 'details.0.product_id'
    ? { order_id: null, agency_id: ref('Agency'), details: [{ ...line, unit_price: 1_000 }] }
    : { order_id: ref('ApprovedOrder'), details: [{ order_detail_id: ref('SoldLine'), quantity: 1 }] };
const assigning: Sample = { kinds: { 'selected_prods.0.id': 'AssignedProduct' } };
const labelling: Sample = {
  send: (field) => (field === 'receipt_id' ? {} : { products: [{ product_id: ref('StockedProduct') }] }),
};
// Declining a promotion that does not apply, or sending back its gift, changes nothing.
const ordering: Sample = { subject: 'Order', inert: ['declined_promotion_ids.0', 'details.0.promotion_id'] };
const charged = () => ({
  agency_id: ref('Agency'),
  details: [line],
  payments: [{ value: 1_000, fund_id: ref('Fund') }],
});
const promoting: Sample = {
  kinds: { 'store_ids.0': 'Store' },
  send: () => ({
    kind: 'gift',
    product_ids: [ref('Product')],
    per_quantity: 10,
    gift_product_id: ref('Product'),
    gift_quantity: 1,
  }),
};
const keyedOrder: Sample = {
  ...ordering,
  send: () => ({ agency_id: ref('Agency'), products: new Map([[ref('StockedProduct'), { quantity: 1 }]]) }),
};
const invoicing: Sample = { subject: 'ApprovedOrder', send: () => ({ confirm_zero_vat: true }) };
const ofVoucherCategory: Sample = { kinds: { category_id: 'VoucherCategory' } };
// Nothing was paid, so no refund gets as far as its fund. Approvals try the same rule.
const unpaid: Sample = { inert: ['payment.fund_id'] };
// A person has one rate or target that starts on a day.
const starting: Sample = { send: () => ({ starts_on: addMonths(today(), nextSerial() % 9_000) }) };
const ofCharged: Sample = { kinds: { receipt_id: 'ApprovedStockIn' } };
const mailing = () => ({ email: 'buyer@example.com' });
const correcting: Sample = {
  kinds: { document_id: 'ApprovedReturn' },
  send: (field) => ({
    type: field === 'document_id' ? 'money' : 'info',
    buyer: { name: `Người mua ${nextSerial()}`, address: 'Huế' },
    agreement: 'Biên bản số 1',
    agreement_date: today(),
  }),
};

const sheet = (): object => ({ file: new File([`Mã,Tên,Giá bán\nD${nextSerial()},Dòng,1000`], 'sheet.csv') });

const billed: Sample = {
  send: () => ({
    file: new File([anyonesBill()], 'hoa-don.xml'),
    // An earlier import has taught the store this seller's supplier and goods.
    supplier_id: ref('ImportedStockIn', 'supplier_id'),
  }),
};

const ofBankAccount: Sample = { kinds: { fund_id: 'BankAccount' } };
const ofFedFund: Sample = { kinds: { fund_id: 'FedFund' } };
const MATCH_TARGETS = {
  agency_id: { agency_id: ref('Agency') },
  order_id: { order_id: ref('ApprovedOrder') },
  supplier_id: { supplier_id: ref('Supplier') },
  receipt_id: { supplier_id: ref('Supplier'), receipt_id: ref('ApprovedStockIn') },
  other_fund_id: { other_fund_id: ref('Fund') },
  voucher_id: { voucher_id: ref('TypedTransfer') },
};
const matchKinds = (path: string) =>
  Object.fromEntries(Object.entries(MATCH_TARGETS).map(([name, target]) => [path + name, target[name].kind]));

const ofTrip: Sample = { kinds: { 'order_ids.0': 'ApprovedOrder' } };
const stopKinds = (path: string) => ({
  [`${path}order_id`]: 'TripOrder',
  [`${path}returned.0.order_detail_id`]: 'TripLine',
});

export const SAMPLES: Record<string, Sample> = {
  listTaxRules: { send: () => ({ rule: 'tax_free_revenue' }) },
  createTaxRule: { send: taxRuleFields },
  importProducts: { send: sheet },
  importAgencies: { send: sheet },
  importSuppliers: { send: sheet },
  undoProductsImport: { subject: 'ProductImport' },
  undoAgenciesImport: { subject: 'AgencyImport' },
  undoSuppliersImport: { subject: 'SupplierImport' },
  importBankStatement: {
    ...ofBankAccount,
    send: () => ({ file: new File([statement([[`FT${nextSerial()}`, 5_000, 'ck']])], 'sheet.csv') }),
  },
  createSavedView: { send: () => ({ list: 'orders', query: 'status=draft' }) },
  search: { send: () => ({ keyword: '1' }) },
  retryBankLines: ofBankAccount,
  saveNetworkSettings: { send: () => ({ is_open: false }) },
  createBankFeed: { send: () => ({ api_token: tokenFor(`5500${nextSerial()}`) }) },
  updateFeedAccount: ofFedFund,
  sendSampleTransfer: ofFedFund,
  watchPayment: { send: () => ({ code: 'SKD' }) },
  undoBankLine: { subject: 'IgnoredLine' },
  matchBankLine: {
    kinds: { ...matchKinds(''), ...matchKinds('parts.0.') },
    send(field = '') {
      const name = field.replace('parts.0.', '');
      const target = MATCH_TARGETS[name] ?? MATCH_TARGETS.agency_id;
      if (field.startsWith('parts')) return { parts: [{ ...target, value: 5_000 }] };
      return target;
    },
  },
  finishSetup: { send: () => ({ store: { ...STORE, name: 'Sông Xanh' } }) },
  signIn: {
    send: () => ({ user_name: ref('SalesPerson', 'user_name'), password: ref('SalesPerson', 'password') }),
  },
  changePassword: { send: () => ({ old_password: ref('SalesPerson', 'password') }) },
  // Never a folder that exists, or a passphrase: the walk must write nowhere.
  chooseSecondFolder: { send: () => ({ second_folder: 'nowhere' }) },
  uploadBackupPart: { send: () => ({ upload: randomUUID(), file: pngFile() }) },
  restoreUpload: { send: () => ({ upload: randomUUID() }) },
  downloadBackup: { send: () => ({ name: ref('Backup', 'name') }) },
  joinStore: {
    send: (field) => ({
      dry_run: true,
      store_id: ref('Branch'),
      ...(field?.startsWith('settlements') && {
        settlements: [{ entity: 'product', id: ref('Product'), same_as: ref('BranchProduct') }],
      }),
    }),
    kinds: { store_id: 'Branch', 'settlements.0.id': 'Product', 'settlements.0.same_as': 'BranchProduct' },
  },
  deleteStore: { subject: 'UnusedStore' },
  getRefundable: { subject: 'ApprovedOrder' },
  moveDueDate: { subject: 'ApprovedOrder', send: () => ({ due_date: addDays(today(), 30) }) },
  listRebateRates: { subject: 'ApprovedOrder' },
  createStore: { send: () => ({ is_company: 1, branch_of: ref('Store') }) },
  createAccount: { send: (field) => (field === 'role' ? {} : { role: 0 }), inert: ['store_ids.0'] },
  updateAccount: { inert: ['store_ids.0'] },
  listUserOptions: { subject: 'Account' },
  listSalesOptions: { subject: 'SalesPerson' },
  listAuthorOptions: { subject: 'Account' },
  updateCategory: { subject: 'SubCategory' },
  createProduct: { send: product },
  updateProduct: { send: product },
  saveAgency: { send: contact },
  saveSupplier: { send: contact },
  addCounterCustomer: { send: () => ({ phone: '0905550199' }) },
  handOverAgencies: {
    send: (field) => (field === 'ids.0' ? {} : { from_sales_id: ref('SalesPerson') }),
    filters: ['from_sales_id'],
  },
  approveTransfer: {
    send: (field) =>
      field?.startsWith('matches')
        ? { matches: [{ product_id: ref('StockedProduct'), to_product_id: ref('BranchProduct') }] }
        : {},
    kinds: { 'matches.0.to_product_id': 'BranchProduct' },
  },
  listReceiverOptions: { subject: 'Branch' },
  receiveTransfer: { subject: 'SentTransfer', kinds: { 'items.0.id': 'SentLine' } },
  approveOrder: { kinds: { 'details.0.id': 'OrderLine' } },
  saveOrder: ordering,
  quoteOrder: ordering,
  sellAtCounter: { send: charged, kinds: { sold_by: 'Account' }, inert: [...ordering.inert, 'sold_by'] },
  queueDraft: { ...ordering, send: () => ({ agency_id: ref('Agency'), details: [line] }) },
  // It posts only once, so an id that makes no difference is tried in a mending that is refused.
  postHeldSale: {
    send: (field) => (ordering.inert.includes(field) ? {} : charged()),
    inert: ordering.inert,
  },
  getPriceRules: { subject: 'Product', kinds: { order_id: 'Order' } },
  importPriceList: { send: () => ({ file: new File(['Mã,Giá\nD1,'], 'sheet.csv') }) },
  fillPriceList: { filters: ['filter.category_id', 'filter.brand_id'] },
  createCommissionRate: starting,
  createSalesTarget: starting,
  createPromotion: promoting,
  updatePromotion: promoting,
  createOrderByProduct: keyedOrder,
  updateOrderByProduct: keyedOrder,
  removeOrderLines: { subject: 'OrderLine' },
  createReceipt: { send: receipt },
  updateReceipt: { send: receipt },
  importReceipt: billed,
  previewReceiptImport: billed,
  downloadReceiptFile: { subject: 'ImportedStockIn' },
  closePurchaseOrder: { subject: 'ApprovedPurchaseOrder', kinds: { 'items.0.id': 'PurchaseLine' } },
  draftSuggestedPurchases: {
    kinds: { 'product_ids.0': 'LowProduct' },
    send: () => ({ product_ids: [ref('LowProduct')] }),
    filters: ['product_ids.0', 'filter.category_id', 'filter.supplier_id'],
  },
  createVoucher: {
    kinds: { receipt_id: 'ApprovedStockIn' },
    send(field) {
      const paying = { type: 'payment_voucher', payment_method: 'banking' };
      if (field === 'receipt_id') return { ...paying, supplier_id: ref('Supplier') };
      return field === 'supplier_id' ? paying : { payment_method: 'banking', agency_id: ref('Agency') };
    },
  },
  setVoucherInvoice: { subject: 'Expense' },
  moveFunds: { send: (field) => ({ from: field === 'from_fund_id' ? 'banking' : 'cash' }) },
  cancelOrder: unpaid,
  cancelReceipt: unpaid,
  cancelLandedCost: unpaid,
  createLandedCost: {
    kinds: { receipt_id: 'ApprovedStockIn' },
    send: () => ({ supplier_id: ref('Supplier') }),
  },
  listLandedCosts: ofCharged,
  exportLandedCosts: ofCharged,
  cancelReturn: unpaid,
  openShift: { kinds: { fund_id: 'Till' } },
  putCashInShift: { subject: 'OpenShift' },
  takeCashFromShift: { subject: 'OpenShift' },
  closeShift: { subject: 'OpenShift' },
  approveOrders: { filters: ['ids.0'] },
  createTrip: { ...ofTrip, send: () => ({ driver: 'Anh Ba' }) },
  updateTrip: ofTrip,
  recordTripStop: { kinds: stopKinds('') },
  closeTrip: { kinds: stopKinds('stops.0.') },
  listDriverOptions: { subject: 'Account' },
  confirmHandIn: { subject: 'HeldVoucher' },
  assignProducts: assigning,
  updateAssignedPrices: assigning,
  removeAssignedProducts: { kinds: { 'products.0': 'AssignedProduct' } },
  changePrices: {
    subject: 'Product',
    filters: ['filter.category_id', 'filter.sub_cate_id', 'filter.brand_id', 'filter.label_id'],
    send: (field) => ({ price: 120_000, ...(!field?.startsWith('filter') && { ids: [ref('Product')] }) }),
  },
  listOrderOptions: { subject: 'ApprovedOrder' },
  getReturnableOrder: { subject: 'ApprovedOrder' },
  createReturn: { send: returned },
  updateReturn: { send: returned },
  openWarrantyTicket: { send: () => ({ out_of_warranty: true }) },
  listStatement: { send: party },
  exportStatement: { send: party },
  printStatement: { send: party },
  printLabels: labelling,
  printLabelsAsHtml: labelling,
  printLabelsAsHtmlPage: labelling,
  createDebtAdjustment: { send: party },
  importContainerBalances: {
    send: () => ({ file: new File(['Mã,Loại vỏ,Số lượng\nD1,Két,'], 'sheet.csv') }),
  },
  createContainerMove: {
    // The other store of the walk is of another business.
    inert: ['to_store_id'],
    send: (field) => ({ ...party(field), quantity: -1, deposit: 1_000, payment_method: 'banking' }),
  },
  lockBooks: { send: () => ({ date: addDays(today(), -400) }) },
  createInvoice: invoicing,
  previewInvoice: invoicing,
  getInvoiceBuyer: { subject: 'ApprovedOrder' },
  createInvoices: { ...invoicing, kinds: { 'order_ids.0': 'ApprovedOrder' } },
  downloadOrderInvoice: { subject: 'InvoicedOrder' },
  downloadInvoices: { kinds: { 'invoice_ids.0': 'Invoice' } },
  mailOrderInvoice: { subject: 'InvoicedOrder', send: mailing },
  mailInvoice: { send: mailing },
  reviewMissingInvoices: { send: () => ({ invoice_nos: ['C26TAA1'] }) },
  replaceInvoice: correcting,
  previewInvoiceReplacement: correcting,
  adjustInvoice: correcting,
  previewInvoiceAdjustment: correcting,
  testInvoiceConnection: { send: () => ({ store_id: ref('Store') }) },
  listCategoryEntries: ofVoucherCategory,
  exportCategoryEntries: ofVoucherCategory,
  previewPriceChange: { subject: 'Product', send: () => ({ ids: ref('Product'), percent: 10 }) },
  convertProductUnit: {
    subject: 'StockedProduct',
    send: () => ({ unit: `Viên ${nextSerial()}`, factor: 2 }),
  },
  listRecordHistory: { send: () => ({ entity: 'agent' }), kinds: { entity_id: 'Agency' } },
};
