import type * as vi from '../vi/brands';

export const messages: typeof vi.messages = {
  resources: {
    brands: {
      name: 'Marques',
      create: 'Ajouter une marque',
      empty: 'Ajoutez des marques pour classer et filtrer vos produits.',
      fields: {
        name: 'Nom de la marque',
      },
    },
  },
};
