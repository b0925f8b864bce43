import type * as vi from '../vi/cash';

export const messages: typeof vi.messages = {
  postings: {
    reversal: 'Cancelled %{kind}',
  },
  resources: {
    cash: {
      name: 'Cash ledger',
      empty: 'Enter your opening cash. Every voucher will show here.',
      opening: 'Opening balance',
      revenue: 'Total received',
      expense: 'Total paid',
      remaining: 'Received less paid',
      ending: 'Ending balance',
      enter_opening: 'Enter opening cash',
      funds: 'Now: %{cash} VNĐ in cash · %{banking} VNĐ in the bank',
      below_zero: {
        cash: 'Cash is %{amount} VNĐ below zero. The opening cash or a receipt may be missing.',
        banking:
          'The bank fund is %{amount} VNĐ below zero. Its opening balance or a receipt may be missing.',
      },
      fields: {
        code: 'Number',
        type: 'Type',
        name: 'Payer or payee',
        counterpart: 'Counterpart',
        payment_method: 'Method',
        amount: 'Amount',
        balance: 'Balance',
        note: 'Description',
      },
    },
  },
};
