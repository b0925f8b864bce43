export const messages = {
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
