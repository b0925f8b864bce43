import type * as vi from '../vi/backups';

export const messages: typeof vi.messages = {
  backups: {
    name: 'Sauvegardes',
    take: 'Sauvegarder',
    download: 'Télécharger la sauvegarde',
    empty: 'Aucune sauvegarde pour l’instant',
    time: 'Date',
    kind: 'Type',
    size: 'Taille',
    file: 'Fichier',
    kinds: {
      daily: 'Quotidienne',
      manual: 'Manuelle',
      upgrade: 'Mise à jour',
    },
    overdue: 'La dernière sauvegarde date du %{time}. Sauvegardez maintenant et vérifiez l’espace disque.',
    about: 'Protéger les données',
    schedule:
      'Sokho sauvegarde chaque jour et avant chaque mise à jour des données, sans interrompre les ventes. Sauvegardes conservées par type : %{keep}.',
    no_schedule: 'La sauvegarde quotidienne est désactivée. Sauvegardes conservées par type : %{keep}.',
    keep_elsewhere:
      'Un disque en panne emporte ses sauvegardes : téléchargez-en une régulièrement et gardez-la ailleurs. Le fichier contient les données de tous les magasins et doit rester confidentiel.',
    restoring: 'Pour restaurer, arrêtez Sokho et lancez « sokho restore » avec le fichier sur le serveur.',
    postgres: 'Cette installation utilise PostgreSQL. L’exploitant du serveur la sauvegarde avec pg_dump.',
    export_store: 'Exporter toutes les données',
  },
};
