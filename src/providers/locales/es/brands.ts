import type * as vi from '../vi/brands';

export const messages: typeof vi.messages = {
  resources: {
    brands: {
      name: 'Marcas',
      create: 'Añadir marca',
      empty: 'Añada marcas para agrupar y filtrar sus productos.',
      fields: {
        name: 'Nombre de la marca',
      },
    },
  },
};
