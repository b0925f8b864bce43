import type * as vi from '../vi/line-search';

export const messages: typeof vi.messages = {
  resources: {
    lines: {
      menu: 'Produits vendus',
      total: 'Total des produits',
      order: {
        name: 'Produits par commande',
      },
      stock_in: {
        name: 'Produits par bon d’entrée',
        menu: 'Produits entrés',
      },
      stock_out: {
        name: 'Produits par bon de sortie',
        menu: 'Produits sortis',
        party: 'Fournisseur ou revendeur',
      },
      fields: {
        inventory_name: 'Nom du produit',
        product_code: 'Code',
        agency_name: 'Revendeur',
        cost_price: 'Prix de revient',
        unit_price: 'Prix unitaire',
        market_price: 'Prix du marché',
        discount: 'Remise',
        sub_total: 'Montant',
        order_code: 'Commande',
        receipt_code: 'Bon',
        approved_at: 'Validation',
      },
    },
  },
};
