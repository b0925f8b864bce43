import type * as vi from '../vi/backups';

export const messages: typeof vi.messages = {
  backups: {
    name: 'Sicherungen',
    take: 'Jetzt sichern',
    download: 'Sicherung herunterladen',
    empty: 'Noch keine Sicherung',
    time: 'Zeit',
    kind: 'Art',
    size: 'Größe',
    file: 'Datei',
    kinds: {
      daily: 'Täglich',
      manual: 'Manuell',
      upgrade: 'Vor Update',
    },
    overdue:
      'Die neueste Sicherung ist vom %{time}. Sichern Sie jetzt und prüfen Sie den freien Speicherplatz.',
    about: 'Daten sicher aufbewahren',
    schedule:
      'Sokho sichert täglich und vor jedem Update der Daten, während der Verkauf weiterläuft. Aufbewahrte Sicherungen je Art: %{keep}.',
    no_schedule: 'Die tägliche Sicherung ist ausgeschaltet. Aufbewahrte Sicherungen je Art: %{keep}.',
    keep_elsewhere:
      'Mit einer defekten Festplatte gehen auch ihre Sicherungen verloren: Laden Sie regelmäßig eine herunter und bewahren Sie sie anderswo auf. Die Datei enthält die Daten aller Filialen und ist vertraulich.',
    restoring:
      'Zum Wiederherstellen beenden Sie Sokho und führen auf dem Server „sokho restore“ mit der Datei aus.',
    postgres: 'Diese Installation verwendet PostgreSQL. Wer den Server betreibt, sichert sie mit pg_dump.',
    export_store: 'Alle Daten exportieren',
  },
};
