import type * as vi from '../vi/invoices';

export const messages: typeof vi.messages = {
  resources: {
    invoices: {
      name: 'E-Rechnungen',
      empty:
        'Um eine Rechnung auszustellen, öffnen Sie einen freigegebenen Auftrag oder wählen Sie mehrere in der Auftragsliste aus.',
      search: 'Nr., Auftrag, Käufer',
      sum: 'Summe gültiger Rechnungen',
      fields: {
        invoice_no: 'Rechnungsnr.',
        order_code: 'Auftrag',
        kind: 'Art',
        buyer: {
          name: 'Käufer',
          tax_code: 'Steuernummer',
          address: 'Adresse',
          email: 'E-Mail',
        },
        edits_buyer: 'Andere Käuferdaten eingeben',
        sub_total: 'Netto',
        tax_status: 'Steuerbehörde',
        tax_authority_code: 'Code der Steuerbehörde',
        reservation_code: 'Abrufcode',
        template: 'Vorlage und Serie',
        issued_at: 'Ausgestellt am',
        created_by_name: 'Erstellt von',
        parent_no: 'Zu Rechnung',
        document_code: 'Aus Beleg',
        reason: 'Grund',
        agreement: 'Schriftliche Vereinbarung',
        agreement_date: 'Datum der Vereinbarung',
      },
    },
  },
  invoices: {
    panel: 'Rechnung',
    unnumbered: 'Noch ohne Nummer',
    no_tax_code: 'Keine Steuernummer',
    sample: 'Muster',
    samples: 'Diese Rechnungen sind Muster zum Ausprobieren und rechtlich ohne Wirkung.',
    chain: 'Rechnungen zu Auftrag %{code}',
    see: 'Zur Rechnung',
    download: '%{name} herunterladen',
    download_zip: 'ZIP herunterladen',
    at_most: 'Höchstens %{limit} auf einmal auswählen',
    check_again: 'Erneut prüfen',
    checked: 'Bei Viettel abgefragt: %{state}.',
    send_to_tax: 'An Steuerbehörde senden',
    due: 'Die Rechnung ist noch um %{total} VNĐ zu berichtigen.',
    change_due: 'Zum Auftrag gibt es eine Rechnung, daher braucht dieser Beleg eine Berichtigungsrechnung.',
    kinds: {
      original: 'Original',
      replacement: 'Ersatz',
      money_adjustment: 'Betragsberichtigung',
      info_adjustment: 'Angabenberichtigung',
    },
    statuses: {
      pending: 'Ausstehend',
      issued: 'Ausgestellt',
      replaced: 'Ersetzt',
      refused: 'Abgewiesen',
    },
    tax_statuses: {
      not_sent: 'Nicht gesendet',
      sent: 'Antwort offen',
      accepted: 'Angenommen',
      rejected: 'Abgelehnt',
      other: 'Unbekannt',
    },
    order_statuses: {
      none: 'Ohne Rechnung',
      pending: 'Ausstehend',
      issued: 'Berechnet',
    },
    change_statuses: {
      none: 'Keine Berichtigung nötig',
      due: 'Zu berichtigen',
      pending: 'Ausstehend',
      issued: 'Berichtigt',
    },
    outcomes: {
      issued: 'Ausgestellt',
      pending: 'Ausstehend',
      unconfirmed: 'Zu bestätigen',
      failed: 'Nicht ausgestellt',
    },
    lines: {
      name: 'Waren und Leistungen',
      net: 'Betrag',
      discount: 'Rabatt %{amount}',
    },
    notices: {
      pending: {
        title: 'Viettel hat die Rechnung nicht bestätigt',
        text: 'Sie könnte bereits ausgestellt sein; erstellen Sie sie nicht anderswo neu. Sokho fragt nach und sendet sie nur erneut, wenn sie Viettel nicht vorliegt.',
      },
      refused: {
        title: 'Die Rechnung wurde nicht ausgestellt',
        text: 'Sobald die Ursache behoben ist, können Sie es erneut versuchen.',
      },
      replaced: {
        title: 'Diese Rechnung ist nicht mehr gültig',
        text: 'Sie wurde ersetzt durch Rechnung',
      },
      not_sent: {
        title: 'Nicht an die Steuerbehörde gesendet',
        text: 'Viettel hat die Rechnung ausgestellt, aber noch nicht weitergeleitet.',
      },
      sent: {
        title: 'Antwort der Steuerbehörde steht aus',
        text: 'Sokho trägt die Antwort ein, sobald sie vorliegt.',
      },
      rejected: {
        title: 'Von der Steuerbehörde abgelehnt',
        text: 'Lesen Sie den Grund im S-Invoice-Portal und ersetzen oder berichtigen Sie dann die Rechnung.',
      },
      other: {
        title: 'Die Antwort der Steuerbehörde ist unklar',
        text: 'Prüfen Sie diese Rechnung im S-Invoice-Portal.',
      },
    },
    issue: {
      open: 'Rechnung ausstellen',
      title: 'Rechnung zu Auftrag %{code}',
      preview: 'Vorschau',
      submit: 'Ausstellen',
      final: 'Eine ausgestellte Rechnung lässt sich nicht stornieren, nur berichtigen oder ersetzen.',
      issued: 'Rechnung %{number} wurde ausgestellt.',
      pending: 'Viettel hat die Rechnung nicht bestätigt. Sokho fragt erneut nach.',
      zero_title: 'Mit 0 % MwSt. ausstellen?',
      zero_confirm: 'Mit 0 % ausstellen',
    },
    selection: {
      open: '%{smart_count} Rechnung ausstellen |||| %{smart_count} Rechnungen ausstellen',
      title: 'Rechnung für %{smart_count} Auftrag |||| Rechnungen für %{smart_count} Aufträge',
      done: '%{issued} von %{total} ausgestellt.',
    },
    correct: {
      title: 'Stimmt etwas nicht?',
      methods:
        'Bei falschen Käuferdaten berichtigen oder ersetzen Sie die Rechnung. Spätere Korrekturen müssen dem zuerst gewählten Verfahren folgen.',
      not_now:
        'Die Angaben lassen sich jetzt nicht ändern: Die Antwort von Viettel oder der Steuerbehörde steht aus, oder das zuvor gewählte Verfahren schließt es aus.',
      money:
        'Um den Betrag zu ändern, erfassen Sie zum Auftrag eine Retoure oder Saldokorrektur. Die Rechnung dazu wird vorausgefüllt.',
      agreement_hint: 'Titel oder Nummer des mit dem Käufer unterzeichneten Protokolls',
      replacement: {
        open: 'Ersetzen',
        title: 'Rechnung %{number} ersetzen',
        effect: 'Die neue Rechnung enthält dieselben Waren und Beträge. Die alte wird ungültig.',
      },
      info_adjustment: {
        open: 'Angaben berichtigen',
        title: 'Angaben der Rechnung %{number} berichtigen',
        effect:
          'Die alte Rechnung bleibt gültig. Die Berichtigung nennt die richtigen Angaben und ändert keinen Betrag.',
      },
      money_adjustment: {
        open: 'Berichtigung ausstellen',
        title: 'Betrag der Rechnung %{number} berichtigen',
        effect: 'Die Beträge stammen aus dem gebuchten Beleg, damit Rechnungen und Bücher übereinstimmen.',
      },
    },
    mail: {
      open: 'Per E-Mail',
      title: 'Rechnung %{number} senden',
      hint: 'Viettel sendet die Rechnung an diese Adresse',
      send: 'Senden',
      sent: 'Rechnung an %{email} gesendet.',
    },
    off: {
      title: 'E-Rechnungen sind nicht aktiviert',
      server: 'Für E-Rechnungen muss der Serverbetreiber VIETTEL_BASE_URL setzen und Sokho neu starten.',
      store:
        'Tragen Sie das Viettel-S-Invoice-Konto, die Vorlage und die Serie in den Filialeinstellungen ein, um Rechnungen auszustellen.',
      ask_owner: 'Der Inhaber kann sie in den Filialeinstellungen aktivieren.',
    },
    usage: {
      title: 'E-Rechnungsnummern',
      used: 'Verbraucht',
      unused: 'Verfügbar',
      total: 'Gesamt',
      low: 'Verbleibende Rechnungsnummern: %{unused} (Warnschwelle: %{limit}). Kaufen Sie bei Viettel nach.',
      none_left: 'Alle Rechnungsnummern sind verbraucht. Kaufen Sie bei Viettel nach.',
      asking: 'Abfrage bei Viettel...',
      unknown: 'Viettel hat keine Zahlen geliefert. Testen Sie die Verbindung in den Filialeinstellungen.',
      checked_at: 'Laut Viettel, Stand %{time}',
    },
    connection: {
      test: 'Verbindung testen',
      works: 'Mit Viettel verbunden. Vorlage und Serie sind verwendbar.',
      choose_template: 'Angemeldet, aber Vorlage und Serie passen nicht. Wählen Sie eine Vorlage des Kontos:',
      no_templates:
        'Angemeldet, aber zu dieser Steuernummer gibt es keine Rechnungsvorlage. Registrieren Sie eine bei Viettel.',
    },
  },
};
