import type * as vi from '../vi/brands';

export const messages: typeof vi.messages = {
  resources: {
    brands: {
      name: '品牌',
      create: '新增品牌',
      empty: '新增品牌，便于分类和筛选商品。',
      fields: {
        name: '品牌名称',
      },
    },
  },
};
