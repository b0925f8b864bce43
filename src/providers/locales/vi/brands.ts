export const messages = {
  resources: {
    brands: {
      name: 'Thương hiệu',
      create: 'Thêm thương hiệu',
      empty: 'Thêm thương hiệu để phân loại và lọc sản phẩm.',
      fields: {
        name: 'Tên thương hiệu',
      },
    },
  },
};
