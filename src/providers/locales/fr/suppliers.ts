import type * as vi from '../vi/suppliers';

export const messages: typeof vi.messages = {
  fields: {
    paypal_email: 'E-mail PayPal',
    shipping_delay: 'Délai de livraison (jours)',
  },
  resources: {
    suppliers: {
      name: 'Fournisseurs',
      create: 'Ajouter un fournisseur',
      edit: 'Modifier le fournisseur',
      contact: 'Contact',
      trading: 'Actif',
      not_trading: 'Inactif',
      fields: {
        name: 'Nom du fournisseur',
        keyword: 'Nom, code ou téléphone',
        supplier_code: 'Code',
        group_supplier_id: 'Groupe de fournisseurs',
        group_name: 'Groupe',
        receipt_detail_sum_sub_total: 'Total des achats',
        debt: 'À payer',
        name_employee: 'Interlocuteur',
        lable: 'Libellé',
        desc: 'Description',
      },
    },
    purchases: {
      ordered: 'Commandé : %{quantity}',
      name: 'Achats',
      empty: 'Vos achats auprès de ce fournisseur apparaîtront ici.',
      total: 'Total des lignes',
      fields: {
        inventory_name: 'Produit',
        product_name: 'Chercher un produit',
        receipt_code: 'Bon',
        order_code: 'Commande',
        unit_price: 'Prix unitaire',
        sub_total: 'Montant',
        delivering: 'Non réceptionné',
      },
    },
  },
};
