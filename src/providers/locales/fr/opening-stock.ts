import type * as vi from '../vi/opening-stock';

export const messages: typeof vi.messages = {
  resources: {
    opening_stock: {
      name: 'Stock initial',
      empty:
        'Le stock initial est comptabilisé à l’import des produits, ou corrigé depuis une fiche de stock.',
      search: 'Nom ou code',
      correct: 'Corriger le stock initial',
      correct_hint:
        'Saisissez les bons chiffres au jour de votre démarrage avec Sokho, non le stock actuel. Une nouvelle pièce comptabilise l’écart, l’ancienne est conservée.',
      standing: 'Comptabilisé : %{figure}',
      former: 'Avant : %{figure}',
      cancel_effect: 'Une contre-passation rétablit le stock. La pièce reste dans les comptes.',
      fields: {
        code: 'Numéro',
        note: 'Motif',
        line_count: 'Produits',
        difference_value: 'Valeur comptabilisée',
        created_by_name: 'Établi par',
        product: 'Produit',
        quantity: 'Quantité initiale',
        unit_cost: 'Coût unitaire',
        stock_value: 'Valeur initiale',
      },
    },
  },
};
