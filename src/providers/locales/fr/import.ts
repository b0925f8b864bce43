import type * as vi from '../vi/import';

export const messages: typeof vi.messages = {
  import: {
    name: 'Import Excel',
    offer:
      'Vous venez de KiotViet, Sapo, MISA ou Excel ? Reprenez vos produits, stocks et encours à partir de fichiers.',
    move_in: 'Reprendre mes données',
    not_permitted:
      'Pour importer, il faut le droit de créer ou de modifier des produits, des revendeurs ou des fournisseurs.',
    row: 'Ligne %{row}',
    note: 'Ligne %{row} : %{message}',
    download_notes: 'Télécharger la liste',
    another: 'Importer un autre fichier',
    see_list: 'Voir la liste',
    next: 'Suite : %{step}',
    see_openings: 'Voir les pièces de stock initial',
    start_selling: 'Commencer à vendre',
    products: {
      name: 'Produits',
      hint: 'Utilisez tel quel l’export des produits de KiotViet, Sapo, MISA ou Sokho, avec les stocks et les coûts.',
      date_hint: 'Date des stocks du fichier',
      no_opening:
        'Vous n’avez pas le droit de saisir un stock initial. Choisissez « Ignorer » pour les colonnes de stock et de coût.',
      total: 'Valeur du stock',
      confirm: 'Importer les produits',
      done: 'Les produits sont importés',
      how_to_correct:
        'Pour corriger un stock initial, ouvrez la fiche de stock du produit et choisissez « Corriger le stock initial ».',
    },
    agents: {
      date_hint: 'Date des encours du fichier',
      no_opening:
        'Vous n’avez pas le droit de saisir un encours initial. Choisissez « Ignorer » pour la colonne d’encours.',
      how_to_correct: 'Pour corriger un encours initial, créez un ajustement de nature « Encours initial ».',
      name: 'Revendeurs',
      hint: 'Utilisez tel quel l’export des clients de KiotViet, Sapo, MISA ou Sokho, avec ce qu’ils doivent.',
      total: 'Total à recevoir',
      confirm: 'Importer les revendeurs',
      done: 'Les revendeurs sont importés',
    },
    suppliers: {
      date_hint: 'Date des encours du fichier',
      no_opening:
        'Vous n’avez pas le droit de saisir un encours initial. Choisissez « Ignorer » pour la colonne d’encours.',
      how_to_correct: 'Pour corriger un encours initial, créez un ajustement de nature « Encours initial ».',
      name: 'Fournisseurs',
      hint: 'Utilisez tel quel l’export des fournisseurs de KiotViet, Sapo, MISA ou Sokho, avec ce que vous devez.',
      total: 'Total à payer',
      confirm: 'Importer les fournisseurs',
      done: 'Les fournisseurs sont importés',
    },
    file: {
      title: '1. Fichier',
      drop: 'Déposez un fichier ici',
      limits: 'Excel (.xlsx) ou CSV, jusqu’à %{megabytes} Mo et %{rows} lignes',
      choose: 'Choisir un fichier',
      choose_again: 'Choisir à nouveau',
      template: 'Télécharger un modèle',
      too_large: '« %{name} » dépasse %{megabytes} Mo. Scindez-le en fichiers plus petits.',
      unreadable: 'Impossible d’ouvrir « %{name} ». Fermez-le dans Excel, puis choisissez-le à nouveau.',
    },
    columns: {
      title: '2. Colonnes',
      waiting: 'Sokho reconnaît les colonnes à leur en-tête. Vous les vérifiez et les corrigez ici.',
      sheet: 'Feuille',
      header_row: 'Ligne d’en-tête',
      no_header: 'Aucune',
      found: 'Lignes de données : %{rows}. Si une colonne est mal reconnue, corrigez-la à sa droite.',
      column: 'Colonne %{letter} %{heading}',
      empty: '(vide)',
      skip: 'Ignorer',
    },
    options: {
      title: '3. Options',
      no_store: 'Veuillez choisir un magasin',
      date: 'Date d’ouverture',
      no_date: 'Veuillez saisir le jour, le mois et l’année',
      vat: 'Taux de TVA',
      vat_hint: 'Pour les nouveaux produits sans taux dans le fichier',
      usual_vat: 'Celui du magasin (%{rate})',
    },
    preview: {
      title: '4. Vérifier et confirmer',
      waiting: 'Rien n’est enregistré avant votre confirmation.',
      bad_rows:
        'Rien n’a été enregistré. Corrigez les lignes en erreur, puis choisissez à nouveau le fichier.',
      bad_choices: 'Rien n’a été enregistré. Corrigez l’erreur signalée à une étape précédente.',
      safe_to_retry: 'Les données ont peut-être été enregistrées. Importer à nouveau ne crée aucun doublon.',
      check_again: 'Vérifier à nouveau',
    },
    figures: {
      created: 'Nouveaux',
      updated: 'Mis à jour',
      warnings: 'Avertissements',
      stock_quantity: 'Quantité en stock',
      posted: 'Comptabilisé cette fois',
      compare: 'Comparez le total à celui de votre ancien logiciel.',
      only_once:
        'Les soldes initiaux ne sont comptabilisés qu’une fois : ceux qui le sont déjà ne sont pas rajoutés.',
    },
    stages: {
      sending: 'Envoi du fichier...',
      reading: 'Lecture du fichier...',
      checking: 'Vérification...',
      writing: 'Enregistrement...',
    },
    problems: {
      title: '%{total} ligne en erreur |||| %{total} lignes en erreur',
      file: 'lignes-en-erreur',
    },
    warnings: {
      title: '%{total} avertissement |||| %{total} avertissements',
      file: 'avertissements',
    },
  },
};
