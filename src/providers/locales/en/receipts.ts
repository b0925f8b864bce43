export const messages = {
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
      fields: {
        receipt_code: 'Code',
        approved_at: 'Approved',
      },
    },
  },
};
