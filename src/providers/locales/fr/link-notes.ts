import type * as vi from '../vi/link-notes';

export const messages: typeof vi.messages = {
  link_notes: {
    collected:
      'L’« encaissé » du rapport déduit aussi les remboursements aux revendeurs, et les pièces annulées au jour de leur annulation. Il peut donc différer de ce total.',
    vat_on_purchases:
      'Ce sont des bons d’entrée entiers. La TVA déductible de la clôture se calcule ligne par ligne, moins les retours, ristournes fournisseurs et annulations de la période. Elle peut donc différer de ce total.',
    debt_gain:
      'Ce total est la variation des encours, non un gain. La ligne de la clôture ne contient que les abandons et les ristournes fournisseurs (HT pour une société) ; les ristournes aux revendeurs sont déjà déduites du chiffre d’affaires.',
    closing_debts:
      'Ce sont les encours d’aujourd’hui, non ceux de la fin de période. L’export de la clôture mensuelle donne le solde final de chaque tiers.',
  },
};
