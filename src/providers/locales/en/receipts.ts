import type * as vi from '../vi/receipts';

export const messages: typeof vi.messages = {
  resources: {
    receipts: {
      name: 'Stock-ins',
      create: 'New stock-in',
      empty: 'Receive goods from a supplier to have stock and its cost.',
      search: 'Code or supplier',
      cancel: 'Cancel stock-in',
      cancel_effect:
        'The goods leave stock and the debt to the supplier is reversed. Money already paid stays as an advance.',
      tendered: 'Amount paid',
      restock: 'Add what is low',
      for_order: 'Bought for order',
      restock_from_supplier: 'Add this supplier’s low goods',
      fields: {
        receipt_code: 'Code',
        approved_at: 'Approved',
      },
    },
    deliveries: {
      name: 'Stock-outs',
      create: 'New stock-out',
      empty:
        'An approved order gets its own stock-out. Create one for a supplier return or for internal use.',
      cancel: 'Cancel stock-out',
      cancel_effect: 'The goods come back at the value that left. Any credit from the supplier is reversed.',
      internal_effect: 'The goods leave at average cost, which counts as an other stock loss.',
      of_order: 'Made by order',
      cost: 'Cost of the goods',
      fields: {
        receipt_code: 'Code',
        approved_at: 'Approved',
        reason: 'Reason',
        party: 'Supplier or agent',
        order_code: 'Order',
      },
    },
  },
};
