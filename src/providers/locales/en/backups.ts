import type * as vi from '../vi/backups';

export const messages: typeof vi.messages = {
  backups: {
    name: 'Backups',
    take: 'Back up now',
    download: 'Download the backup',
    empty: 'No backup yet',
    time: 'Time',
    kind: 'Kind',
    size: 'Size',
    file: 'File',
    kinds: { daily: 'Daily', manual: 'Manual', upgrade: 'Before upgrade' },
    overdue: 'The newest backup is from %{time}. Back up now, and check that the disk has room.',
    about: 'Keeping the data safe',
    schedule:
      'Sokho backs up each day and before each upgrade of the data, while selling goes on. Backups kept of each kind: %{keep}.',
    no_schedule: 'Daily backups are turned off. Backups kept of each kind: %{keep}.',
    keep_elsewhere:
      'A disk that fails takes its backups with it, so download one often and keep it elsewhere. The file holds the data of every store: keep it private.',
    restoring: 'To restore, stop Sokho and run “sokho restore” with the file on the server.',
    postgres: 'This installation uses PostgreSQL. Whoever runs the server backs it up with pg_dump.',
    export_store: 'Export all data',
  },
};
