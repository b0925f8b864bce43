import type * as vi from '../vi/assignments';

export const messages: typeof vi.messages = {
  resources: {
    assignments: {
      name: 'Produits attribués',
      create: 'Attribuer des produits',
      empty: 'Ce commercial n’a pas encore de produits. Attribuez-en, ou copiez ceux d’un collègue.',
      all: {
        name: 'Produits',
        empty: 'Le magasin n’a aucun produit en vente.',
      },
      meaning:
        'Chaque commercial ne vend que les produits qui lui sont attribués, jamais en dessous du prix attribué.',
      choose_seller: 'Veuillez choisir un commercial',
      choose_products: 'Veuillez sélectionner des produits',
      needs_price: 'Saisissez un prix pour « %{name} »',
      bad_price: 'Prix non valide',
      update: 'Enregistrer les prix',
      remove: 'Retirer',
      remove_title: 'Retirer ce produit ? |||| Retirer %{smart_count} produits ?',
      remove_message: 'Ce commercial ne pourra plus les voir ni les vendre.',
      clone: 'Copier',
      clone_title: 'Copier depuis un collègue',
      clone_hint:
        'Ajoute ses produits avec leurs prix. Ceux déjà attribués prennent le prix copié, les autres ne changent pas.',
      fields: {
        name: 'Nom du produit',
        code: 'Code',
        cost_price: 'Prix de revient',
        price: 'Prix catalogue',
        assigned_price: 'Prix attribué',
        market_price: 'Prix du marché',
        discount: 'Remise',
        clone_id: 'Copier depuis',
      },
    },
  },
};
