import type * as vi from '../vi/brands';

export const messages: typeof vi.messages = {
  resources: {
    brands: {
      name: 'Brands',
      create: 'Add brand',
      empty: 'Add brands to group and filter your products.',
      fields: {
        name: 'Brand name',
      },
    },
  },
};
