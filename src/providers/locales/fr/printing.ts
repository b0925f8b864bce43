import type * as vi from '../vi/printing';

export const messages: typeof vi.messages = {
  printing: {
    print: 'Imprimer',
    print_named: 'Imprimer %{code}',
    options: 'Options d’impression',
    preparing: 'Préparation de l’impression…',
    blocked:
      'Le navigateur a bloqué la fenêtre d’impression. Autorisez les fenêtres contextuelles, puis réessayez.',
    by_profile: 'Selon l’imprimante du magasin',
    remembered: 'Cet appareil retiendra ces choix.',
    paper: 'Document',
    shown_columns: 'Colonnes à imprimer',
    with_debt: 'Imprimer l’ancien et le nouvel encours',
    formats: {
      a4: 'A4 portrait',
      a4_landscape: 'A4 paysage',
      a5: 'A5',
      tp80: 'Rouleau de 80 mm',
    },
    columns: {
      code: 'Code',
      unit: 'Unité',
      market_price: 'Prix catalogue',
      discount: 'Remise',
      unit_price: 'Prix unitaire',
      vat: 'Taux de TVA',
      sub_total: 'Montant',
    },
    papers: {
      order: 'Bon de vente',
      delivery: 'Bon de livraison',
      receipt: 'Entrées et sorties',
      voucher: 'Pièces de caisse',
      check_sheet: 'Fiche d’inventaire',
      return: 'Bon de retour',
      transfer: 'Bon de transfert',
      statement: 'Relevé de compte',
      label: 'Étiquettes produits',
    },
  },
  labels: {
    print: 'Imprimer des étiquettes',
    as_pdf: 'Imprimer en PDF',
    as_html: 'Imprimer en HTML',
    copies: 'Étiquettes',
    bad_copies: 'Nombre entier',
    count: 'Étiquettes : %{total}',
    too_many: '%{total} étiquettes. Imprimez-en %{limit} au plus à la fois.',
    symbol: 'Type de code',
    symbols: {
      qr: 'Code QR',
      barcode: 'Code-barres',
    },
    cart: 'Le scan mobile ajoute au',
    layouts: {
      a4_24: 'A4, 24 de 63,5 × 33,9 mm',
      a4_65: 'A4, 65 de 38,1 × 21,2 mm',
      roll_50x30: 'Rouleau, 50 × 30 mm',
      roll_35x22: 'Rouleau, 35 × 22 mm',
      roll_2x35x22: 'Rouleau, 2 de front, 35 × 22 mm',
    },
  },
  payment: {
    qr: {
      name: 'Code QR pour virer %{amount} au titre de %{note}',
      scan: 'Scannez pour virer %{amount}',
      note: 'Référence : %{note}',
      fixed: 'Le client doit saisir le montant et la référence.',
      no_amount: 'Saisissez le montant pour afficher son code QR.',
      no_bank: 'Choisissez une banque dans la fiche du magasin pour afficher ici un code VietQR.',
      failed: 'Impossible de créer le code QR. %{reason}',
    },
  },
  resources: {
    printers: {
      name: 'Imprimantes',
      create: 'Ajouter une imprimante',
      empty:
        'Sans imprimante, tout sort en A4. Ajoutez-en une pour fixer le papier et les exemplaires de chaque document.',
      test_page: 'Imprimer une page de test',
      test_labels: 'Imprimer des étiquettes de test',
      fields: {
        name: 'Nom de l’imprimante',
        paper: 'Papier',
        copies: 'Exemplaires',
        label_layout: 'Format d’étiquette',
        documents: 'Utilisée pour',
      },
    },
  },
};
