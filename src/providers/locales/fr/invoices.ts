import type * as vi from '../vi/invoices';

export const messages: typeof vi.messages = {
  resources: {
    invoices: {
      name: 'Factures électroniques',
      empty:
        'Pour émettre une facture, ouvrez une commande validée ou sélectionnez-en plusieurs dans la liste des commandes.',
      search: 'N°, commande, acheteur',
      sum: 'Total en vigueur',
      fields: {
        invoice_no: 'N° de facture',
        order_code: 'Commande',
        kind: 'Nature',
        buyer: {
          name: 'Acheteur',
          tax_code: 'Numéro fiscal',
          address: 'Adresse',
          email: 'E-mail',
        },
        edits_buyer: 'Saisir d’autres coordonnées d’acheteur',
        sub_total: 'Montant HT',
        tax_status: 'Administration fiscale',
        tax_authority_code: 'Code de l’administration fiscale',
        reservation_code: 'Code de consultation',
        template: 'Modèle et série',
        issued_at: 'Émise le',
        created_by_name: 'Établi par',
        parent_no: 'Pour la facture',
        document_code: 'D’après la pièce',
        reason: 'Motif',
        agreement: 'Accord écrit',
        agreement_date: 'Date de l’accord',
      },
    },
  },
  invoices: {
    panel: 'Facture',
    unnumbered: 'Pas encore de numéro',
    no_tax_code: 'Sans numéro fiscal',
    sample: 'Exemple',
    samples: 'Ces factures sont des exemples destinés aux essais. Elles n’ont aucune valeur légale.',
    chain: 'Factures de la commande %{code}',
    see: 'Voir la facture',
    download: 'Télécharger %{name}',
    download_zip: 'Télécharger le ZIP',
    at_most: 'Sélectionnez-en %{limit} au plus à la fois',
    check_again: 'Vérifier à nouveau',
    checked: 'Réponse de Viettel : %{state}.',
    send_to_tax: 'Transmettre au fisc',
    due: 'la facture reste à ajuster de %{total} VNĐ.',
    change_due: 'La commande est facturée : cette pièce demande donc une facture d’ajustement.',
    kinds: {
      original: 'Originale',
      replacement: 'Remplacement',
      money_adjustment: 'Ajustement de montant',
      info_adjustment: 'Ajustement d’informations',
    },
    statuses: {
      pending: 'En attente',
      issued: 'Émise',
      replaced: 'Remplacée',
      refused: 'Refusée',
    },
    tax_statuses: {
      not_sent: 'Non transmise',
      sent: 'Réponse attendue',
      accepted: 'Acceptée',
      rejected: 'Rejetée',
      other: 'Inconnu',
    },
    order_statuses: {
      none: 'Non facturée',
      pending: 'En attente',
      issued: 'Facturée',
    },
    change_statuses: {
      none: 'Rien à ajuster',
      due: 'À ajuster',
      pending: 'En attente',
      issued: 'Ajustée',
    },
    outcomes: {
      issued: 'Émise',
      pending: 'En attente',
      unconfirmed: 'À confirmer',
      failed: 'Non émise',
    },
    lines: {
      name: 'Biens et services',
      net: 'Montant',
      discount: 'Remise %{amount}',
    },
    notices: {
      pending: {
        title: 'Viettel n’a pas confirmé la facture',
        text: 'Elle a peut-être été émise : ne la refaites pas ailleurs. Sokho la recherche et ne la renvoie que si Viettel ne l’a pas.',
      },
      refused: {
        title: 'La facture n’a pas été émise',
        text: 'Une fois la cause corrigée, vous pourrez réessayer.',
      },
      replaced: {
        title: 'Cette facture n’est plus en vigueur',
        text: 'Elle a été remplacée par la facture',
      },
      not_sent: {
        title: 'Non transmise à l’administration fiscale',
        text: 'Viettel a émis la facture, mais ne l’a pas encore transmise.',
      },
      sent: {
        title: 'En attente de l’administration fiscale',
        text: 'Sokho enregistrera la réponse dès son arrivée.',
      },
      rejected: {
        title: 'L’administration fiscale l’a rejetée',
        text: 'Consultez le motif sur le site S-Invoice, puis remplacez ou ajustez la facture.',
      },
      other: {
        title: 'La réponse de l’administration fiscale n’est pas claire',
        text: 'Consultez cette facture sur le site S-Invoice.',
      },
    },
    issue: {
      open: 'Facturer',
      title: 'Facturer la commande %{code}',
      preview: 'Aperçu',
      submit: 'Émettre',
      final: 'Une facture émise ne s’annule pas. Elle peut seulement être ajustée ou remplacée.',
      issued: 'Facture %{number} émise.',
      pending: 'Viettel n’a pas confirmé la facture. Sokho la recherchera à nouveau.',
      zero_title: 'Émettre avec une TVA à 0 % ?',
      zero_confirm: 'Émettre à 0 %',
    },
    selection: {
      open: 'Émettre %{smart_count} facture |||| Émettre %{smart_count} factures',
      title: 'Facturer %{smart_count} commande |||| Facturer %{smart_count} commandes',
      done: 'Factures émises : %{issued} sur %{total}.',
    },
    correct: {
      title: 'Une erreur sur la facture ?',
      methods:
        'Si les coordonnées de l’acheteur sont fausses, ajustez-la ou remplacez-la. Les corrections suivantes devront suivre la même méthode.',
      not_now:
        'Ses informations ne peuvent pas être corrigées pour l’instant : elle attend Viettel ou l’administration fiscale, ou la méthode déjà choisie l’exclut.',
      money:
        'Pour changer le montant, créez un retour ou un ajustement d’encours sur la commande. Sa facture sera préremplie.',
      agreement_hint: 'Titre ou numéro du procès-verbal signé avec l’acheteur',
      replacement: {
        open: 'Remplacer',
        title: 'Remplacer la facture %{number}',
        effect:
          'La nouvelle facture reprend les mêmes produits et montants. L’ancienne n’est plus en vigueur.',
      },
      info_adjustment: {
        open: 'Ajuster les informations',
        title: 'Ajuster les informations de la facture %{number}',
        effect:
          'L’ancienne facture reste en vigueur. L’ajustement donne les bonnes informations sans changer aucun montant.',
      },
      money_adjustment: {
        open: 'Émettre l’ajustement',
        title: 'Ajuster le montant de la facture %{number}',
        effect: 'Les montants viennent de la pièce comptabilisée, pour que factures et comptes concordent.',
      },
    },
    mail: {
      open: 'Envoyer par e-mail',
      title: 'Envoyer la facture %{number}',
      hint: 'Viettel envoie la facture à cette adresse',
      send: 'Envoyer',
      sent: 'Facture envoyée à %{email}.',
    },
    off: {
      title: 'La facturation électronique est désactivée',
      server:
        'Pour l’utiliser, l’administrateur du serveur doit définir VIETTEL_BASE_URL et redémarrer Sokho.',
      store:
        'Pour facturer, saisissez le compte Viettel S-Invoice, le modèle et la série dans les paramètres du magasin.',
      ask_owner: 'Le propriétaire peut l’activer dans les paramètres du magasin.',
    },
    usage: {
      title: 'Numéros de facture',
      used: 'Utilisés',
      unused: 'Disponibles',
      total: 'Total',
      low: 'Numéros de facture restants : %{unused} (seuil d’alerte : %{limit}). Rachetez-en auprès de Viettel.',
      none_left: 'Il ne reste aucun numéro de facture. Rachetez-en auprès de Viettel.',
      asking: 'Interrogation de Viettel...',
      unknown: 'Viettel n’a fourni aucun chiffre. Testez la connexion dans les paramètres du magasin.',
      checked_at: 'Selon Viettel, %{time}',
    },
    connection: {
      test: 'Tester la connexion',
      works: 'Connecté à Viettel. Le modèle et la série sont utilisables.',
      choose_template:
        'Connexion réussie, mais le modèle et la série ne correspondent pas. Choisissez parmi ceux du compte :',
      no_templates:
        'Connexion réussie, mais ce numéro fiscal n’a aucun modèle de facture. Déclarez-en un auprès de Viettel.',
    },
  },
};
