import type * as vi from '../vi/suppliers';

export const messages: typeof vi.messages = {
  fields: {
    paypal_email: 'PayPal email',
    shipping_delay: 'Days to deliver',
  },
  resources: {
    suppliers: {
      name: 'Suppliers',
      create: 'Add supplier',
      edit: 'Edit supplier',
      contact: 'Contact',
      trading: 'Trading',
      not_trading: 'Not trading',
      fields: {
        name: 'Supplier name',
        keyword: 'Search name, code or phone',
        supplier_code: 'Code',
        group_supplier_id: 'Supplier group',
        group_name: 'Group',
        receipt_detail_sum_sub_total: 'Total traded',
        debt: 'Payable',
        name_employee: 'Contact person',
        lable: 'Label',
        desc: 'Description',
      },
    },
    purchases: {
      ordered: 'Ordered %{quantity}',
      name: 'Purchases',
      empty: 'What you buy from this supplier will show here.',
      total: 'Total of the lines',
      fields: {
        inventory_name: 'Product',
        product_name: 'Search products',
        receipt_code: 'Receipt',
        order_code: 'For order',
        unit_price: 'Unit price',
        sub_total: 'Amount',
        delivering: 'Not yet received',
      },
    },
  },
};
