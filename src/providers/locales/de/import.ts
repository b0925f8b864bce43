import type * as vi from '../vi/import';

export const messages: typeof vi.messages = {
  import: {
    name: 'Excel-Import',
    offer:
      'Sie kommen von KiotViet, Sapo, MISA oder Excel? Übernehmen Sie Artikel, Bestände und offene Posten aus Dateien.',
    move_in: 'Daten übernehmen',
    not_permitted:
      'Für den Import brauchen Sie das Recht, Artikel, Händler oder Lieferanten anzulegen oder zu bearbeiten.',
    row: 'Zeile %{row}',
    note: 'Zeile %{row}: %{message}',
    download_notes: 'Liste herunterladen',
    another: 'Weitere Datei importieren',
    see_list: 'Zur Liste',
    next: 'Weiter: %{step}',
    see_openings: 'Belege zum Anfangsbestand ansehen',
    start_selling: 'Zum Verkauf',
    products: {
      name: 'Artikel',
      hint: 'Verwenden Sie den Artikelexport aus KiotViet, Sapo, MISA oder Sokho unverändert, samt Beständen und Einstandspreisen.',
      date_hint: 'Stichtag der Bestände in der Datei',
      no_opening:
        'Sie dürfen keine Anfangsbestände buchen. Wählen Sie für Bestand und Einstandspreis „Überspringen“.',
      total: 'Bestandswert',
      confirm: 'Artikel importieren',
      done: 'Die Artikel wurden importiert',
      how_to_correct:
        'Um einen Anfangsbestand zu berichtigen, öffnen Sie die Lagerkarte des Artikels und wählen Sie „Anfangsbestand ändern“.',
    },
    agents: {
      date_hint: 'Stichtag der Salden in der Datei',
      no_opening: 'Sie dürfen keine Saldovorträge buchen. Wählen Sie für die Saldospalte „Überspringen“.',
      how_to_correct:
        'Einen falschen Vortrag berichtigen Sie mit einer Saldokorrektur der Art „Saldovortrag“.',
      name: 'Händler',
      hint: 'Verwenden Sie den Kundenexport aus KiotViet, Sapo, MISA oder Sokho unverändert, samt Forderungen.',
      total: 'Forderungen gesamt',
      confirm: 'Händler importieren',
      done: 'Die Händler wurden importiert',
    },
    suppliers: {
      date_hint: 'Stichtag der Salden in der Datei',
      no_opening: 'Sie dürfen keine Saldovorträge buchen. Wählen Sie für die Saldospalte „Überspringen“.',
      how_to_correct:
        'Einen falschen Vortrag berichtigen Sie mit einer Saldokorrektur der Art „Saldovortrag“.',
      name: 'Lieferanten',
      hint: 'Verwenden Sie den Lieferantenexport aus KiotViet, Sapo, MISA oder Sokho unverändert, samt Verbindlichkeiten.',
      total: 'Verbindlichkeiten gesamt',
      confirm: 'Lieferanten importieren',
      done: 'Die Lieferanten wurden importiert',
    },
    file: {
      title: '1. Datei',
      drop: 'Datei hier ablegen',
      limits: 'Excel (.xlsx) oder CSV, bis %{megabytes} MB und %{rows} Zeilen',
      choose: 'Datei wählen',
      choose_again: 'Erneut wählen',
      template: 'Vorlage herunterladen',
      too_large: '„%{name}“ ist größer als %{megabytes} MB. Teilen Sie die Datei auf.',
      unreadable:
        '„%{name}“ lässt sich nicht öffnen. Schließen Sie die Datei in Excel und wählen Sie sie erneut.',
    },
    columns: {
      title: '2. Spalten',
      waiting: 'Sokho erkennt die Spalten an ihren Überschriften. Hier prüfen und ändern Sie die Zuordnung.',
      sheet: 'Tabellenblatt',
      header_row: 'Kopfzeile',
      no_header: 'Keine',
      found: 'Datenzeilen: %{rows}. Falsch erkannte Spalten ordnen Sie rechts neu zu.',
      column: 'Spalte %{letter} %{heading}',
      empty: '(leer)',
      skip: 'Überspringen',
    },
    options: {
      title: '3. Optionen',
      no_store: 'Bitte eine Filiale wählen',
      date: 'Stichtag',
      no_date: 'Bitte Tag, Monat und Jahr eingeben',
      vat: 'MwSt.-Satz',
      vat_hint: 'Für neue Artikel ohne Steuersatz in der Datei',
      usual_vat: 'Wie Filiale (%{rate})',
    },
    preview: {
      title: '4. Prüfen und bestätigen',
      waiting: 'Gespeichert wird erst, wenn Sie bestätigen.',
      bad_rows:
        'Nichts wurde gespeichert. Korrigieren Sie die fehlerhaften Zeilen und wählen Sie die Datei erneut.',
      bad_choices: 'Nichts wurde gespeichert. Beheben Sie den Fehler in den vorigen Schritten.',
      safe_to_retry:
        'Die Daten wurden möglicherweise gespeichert. Ein erneuter Import erzeugt keine Dubletten.',
      check_again: 'Erneut prüfen',
    },
    figures: {
      created: 'Neu',
      updated: 'Aktualisiert',
      warnings: 'Warnungen',
      stock_quantity: 'Bestandsmenge',
      posted: 'Jetzt gebucht',
      compare: 'Vergleichen Sie die Summe mit Ihrer bisherigen Software.',
      only_once: 'Anfangswerte werden nur einmal gebucht; bereits gebuchte kommen nicht erneut hinzu.',
    },
    stages: {
      sending: 'Datei wird gesendet...',
      reading: 'Datei wird gelesen...',
      checking: 'Wird geprüft...',
      writing: 'Wird gespeichert...',
    },
    problems: {
      title: '%{total} fehlerhafte Zeile |||| %{total} fehlerhafte Zeilen',
      file: 'fehlerzeilen',
    },
    warnings: {
      title: '%{total} Warnung |||| %{total} Warnungen',
      file: 'warnungen',
    },
  },
};
