import type * as vi from '../vi/cash';

export const messages: typeof vi.messages = {
  postings: {
    reversal: 'Storno %{kind}',
  },
  resources: {
    cash: {
      name: 'Kassenbuch',
      empty: 'Erfassen Sie den Anfangssaldo. Hier erscheint jede Einnahme und Ausgabe.',
      opening: 'Anfangssaldo',
      revenue: 'Einnahmen',
      expense: 'Ausgaben',
      remaining: 'Einnahmen − Ausgaben',
      ending: 'Endsaldo',
      enter_opening: 'Anfangssaldo erfassen',
      funds: 'Aktuell: Kasse %{cash} VNĐ · Bank %{banking} VNĐ',
      below_zero: {
        cash: 'Die Kasse ist mit %{amount} VNĐ im Minus. Vielleicht fehlt der Anfangssaldo oder ein Einnahmebeleg.',
        banking:
          'Das Bankkonto ist mit %{amount} VNĐ im Minus. Vielleicht fehlt der Anfangssaldo oder ein Einnahmebeleg.',
      },
      fields: {
        code: 'Belegnr.',
        type: 'Typ',
        name: 'Zahler/Empfänger',
        counterpart: 'Partner',
        payment_method: 'Zahlungsart',
        amount: 'Betrag',
        balance: 'Saldo',
        note: 'Buchungstext',
      },
    },
  },
};
