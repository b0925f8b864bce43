import type * as vi from '../vi/backups';

export const messages: typeof vi.messages = {
  backups: {
    name: 'Copias de seguridad',
    take: 'Crear copia ahora',
    download: 'Descargar la copia',
    empty: 'Aún no hay copias',
    time: 'Fecha',
    kind: 'Tipo',
    size: 'Tamaño',
    file: 'Archivo',
    kinds: {
      daily: 'Diaria',
      manual: 'Manual',
      upgrade: 'Actualización',
    },
    overdue: 'La copia más reciente es del %{time}. Cree una ahora y compruebe que hay espacio en el disco.',
    about: 'Proteger los datos',
    schedule:
      'Sokho crea una copia cada día y antes de cada actualización de los datos, sin interrumpir las ventas. Copias conservadas de cada tipo: %{keep}.',
    no_schedule: 'La copia diaria está desactivada. Copias conservadas de cada tipo: %{keep}.',
    keep_elsewhere:
      'Si el disco falla, se pierden también sus copias: descargue una a menudo y guárdela en otro lugar. El archivo contiene los datos de todas las tiendas, así que protéjalo.',
    restoring: 'Para restaurar, detenga Sokho y ejecute «sokho restore» con el archivo en el servidor.',
    postgres: 'Esta instalación usa PostgreSQL. Quien administra el servidor hace las copias con pg_dump.',
    export_store: 'Exportar todos los datos',
  },
};
