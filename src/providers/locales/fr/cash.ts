import type * as vi from '../vi/cash';

export const messages: typeof vi.messages = {
  postings: {
    reversal: 'Annulation : %{kind}',
  },
  resources: {
    cash: {
      name: 'Livre de caisse',
      empty: 'Saisissez le solde d’ouverture. Chaque pièce de caisse apparaîtra ici.',
      opening: 'Solde d’ouverture',
      revenue: 'Total encaissé',
      expense: 'Total décaissé',
      remaining: 'Encaissé − décaissé',
      ending: 'Solde de clôture',
      enter_opening: 'Saisir le solde d’ouverture',
      funds: 'À ce jour : %{cash} VNĐ en caisse · %{banking} VNĐ en banque',
      below_zero: {
        cash: 'La caisse est négative de %{amount} VNĐ. Il manque peut-être le solde d’ouverture ou un encaissement.',
        banking:
          'La banque est négative de %{amount} VNĐ. Il manque peut-être le solde d’ouverture ou un encaissement.',
      },
      fields: {
        code: 'Numéro',
        type: 'Type',
        name: 'Payeur ou bénéficiaire',
        counterpart: 'Tiers',
        payment_method: 'Mode',
        amount: 'Montant',
        balance: 'Solde',
        note: 'Libellé',
      },
    },
  },
};
