import type * as vi from '../vi/brands';

export const messages: typeof vi.messages = {
  resources: {
    brands: {
      name: 'Marken',
      create: 'Marke anlegen',
      empty: 'Mit Marken gruppieren und filtern Sie Ihre Artikel.',
      fields: {
        name: 'Markenname',
      },
    },
  },
};
