import type * as vi from '../vi/receipts';

export const messages: typeof vi.messages = {
  resources: {
    receipts: {
      name: 'Bons d’entrée',
      create: 'Nouvelle entrée',
      empty: 'Réceptionnez la marchandise d’un fournisseur pour avoir un stock et son coût.',
      search: 'Numéro ou fournisseur',
      cancel: 'Annuler le bon',
      cancel_effect:
        'La marchandise sort du stock et la dette fournisseur est contre-passée. L’argent versé reste en avance.',
      tendered: 'Montant payé',
      restock: 'Ajouter les stocks bas',
      for_order: 'Acheté pour la commande',
      restock_from_supplier: 'Stocks bas de ce fournisseur',
      fields: {
        receipt_code: 'Numéro',
        approved_at: 'Validation',
      },
    },
    deliveries: {
      name: 'Bons de sortie',
      create: 'Nouvelle sortie',
      empty:
        'Une commande validée crée son bon de sortie. Créez-en un pour un retour fournisseur ou un usage interne.',
      cancel: 'Annuler le bon',
      cancel_effect:
        'La marchandise revient à sa valeur de sortie. L’éventuel avoir du fournisseur est contre-passé.',
      internal_effect: 'La marchandise sort au coût moyen et compte en autres pertes sur stock.',
      of_order: 'Issu de la commande',
      cost: 'Coût de la marchandise',
      fields: {
        receipt_code: 'Numéro',
        approved_at: 'Validation',
        reason: 'Motif',
        party: 'Fournisseur ou revendeur',
        order_code: 'Commande',
      },
    },
  },
};
