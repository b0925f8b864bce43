import type * as vi from '../vi/cash';

export const messages: typeof vi.messages = {
  postings: {
    reversal: 'Anulación: %{kind}',
  },
  resources: {
    cash: {
      name: 'Libro de caja',
      empty: 'Indique el saldo inicial. Aquí aparecerá cada cobro y cada pago.',
      opening: 'Saldo inicial',
      revenue: 'Total cobrado',
      expense: 'Total pagado',
      remaining: 'Cobros − pagos',
      ending: 'Saldo final',
      enter_opening: 'Indicar saldo inicial',
      funds: 'Ahora: %{cash} VNĐ en efectivo · %{banking} VNĐ en el banco',
      below_zero: {
        cash: 'La caja tiene un saldo negativo de %{amount} VNĐ. Puede faltar el saldo inicial o algún cobro.',
        banking:
          'El banco tiene un saldo negativo de %{amount} VNĐ. Puede faltar el saldo inicial o algún cobro.',
      },
      fields: {
        code: 'Número',
        type: 'Tipo',
        name: 'Pagador o beneficiario',
        counterpart: 'Contraparte',
        payment_method: 'Medio',
        amount: 'Importe',
        balance: 'Saldo',
        note: 'Concepto',
      },
    },
  },
};
